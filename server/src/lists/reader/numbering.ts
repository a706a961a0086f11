// Bullets, numbers and brackets round a typed list.

/** Word pastes its bullets as private-use characters, and its second-level bullet as an o. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙·➢➤►→✓✔☐☑\p{Co}]\s*|[-*+–—>]\s+(?:\[[ x]\]\s+)?|[-–—](?=\p{L})|\*(?=\p{L}[^*]*$)|o\t)/u;
const NUMBER = /^(?:[(#]?\d{1,5}(?:\.?\)|[.:](?!\d)|\s[-–—](?=\s))|#\d{1,5}\s|\(?[a-z]\)\s)\s*/i;
/** Markers that could also begin an entry, as in "101 Dalmatians" and "A. Lincoln". */
const DOUBTFUL_NUMBER = /^(\d{1,5})[ -]\s*(?=\S)|^([a-z])\.\s+/i;

export function withoutMarker(text: string): string {
  return text.replace(BULLET, '').replace(NUMBER, '');
}

export function withoutNumbering(lines: string[]): string[] {
  const numberOf = (line: string): number => {
    const [, number, letter] = DOUBTFUL_NUMBER.exec(line.trimStart()) ?? [];
    return letter ? Number.parseInt(letter, 36) - 9 : Number(number);
  };
  // Doubtful markers are numbering when every line below a title has one, and they count up.
  const titles = Number(numberOf(lines[0] ?? '') !== 1);
  if (lines.length > titles + 1 && lines.slice(titles).every((line, at) => numberOf(line) === at + 1)) {
    return lines.map((line) => line.trimStart().replace(DOUBTFUL_NUMBER, ''));
  }
  // A worksheet has "1. apple 3. bread" side by side.
  return lines
    .flatMap((line) => (/^ ?\d{1,5}[.)]\s/.test(line) ? line.split(/(?<=[^\s:=–—-])\s+(?=\d{1,5}[.)]\s)/) : line))
    .map((line) => withoutBrackets(withoutMarker(line.replace(/^ /, '')).replace(/ $/, '')));
}

/** A list's brackets may open on one line and close on another. Those of "colo[u]r" are left alone. */
function withoutBrackets(text: string): string {
  const inside = text.replace(/^[[{]/, '').replace(/[\]}][,;.]?$/, '');
  return /[[\]{}]/.test(inside) ? text : inside;
}
