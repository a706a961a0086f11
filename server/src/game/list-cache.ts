import type { Folding } from '@parlor/shared/games/folding';

/** Works something out once for each word list, and keeps it only as long as the list lives. */
export function perList<T>(build: (entries: readonly string[]) => T): (entries: readonly string[]) => T {
  const built = new WeakMap<readonly string[], T>();
  return (entries) => {
    if (!built.has(entries)) built.set(entries, build(entries));
    return built.get(entries) as T;
  };
}

/** The same, for what also depends on how letters fold. */
export function perFolding<T>(
  build: (entries: readonly string[], folding: Folding) => T,
): (entries: readonly string[], folding: Folding) => T {
  const builtFor = perList(() => new Map<Folding, T>());
  return (entries, folding) => {
    const built = builtFor(entries);
    if (!built.has(folding)) built.set(folding, build(entries, folding));
    return built.get(folding) as T;
  };
}
