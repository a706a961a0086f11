// What this browser remembers. Where storage is blocked, the tab's history entry holds it, which outlives a reload.

type Area = 'localStorage' | 'sessionStorage';

export function recall(key: string, area: Area = 'localStorage'): string | null {
  const fallback: string | undefined = history.state?.[key];
  try {
    return fallback ?? window[area].getItem(`parlor.${key}`);
  } catch {
    return fallback ?? null;
  }
}

/** Not `clear`: an app that Parlor is inside may keep things here too. */
export function emptyTab(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith('parlor.')) sessionStorage.removeItem(key);
  } catch {}
}

export function remember(key: string, value: string, area: Area = 'localStorage'): void {
  try {
    window[area].setItem(`parlor.${key}`, value);
  } catch {
    history.replaceState({ ...history.state, [key]: value }, '');
  }
}
