const KEEP_MS = 7000;

// The region must be in the page before anything is said in it.
const region = document.createElement('div');
region.className = 'visually-hidden';
region.id = 'announcer';
region.setAttribute('aria-live', 'polite');
document.body.append(region);

/** An open dialog silences everything outside it, so the region follows whenever one opens or closes. */
export function keepAudible(): void {
  const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (region.parentNode !== parent) parent.append(region);
}

/** Says a sentence to screen readers. Each is added as a line of its own, so none cuts another short. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}
