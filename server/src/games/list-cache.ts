/** Works something out once for each word list, and keeps it only as long as the list lives. */
export function perList<T>(build: (entries: readonly string[]) => T): (entries: readonly string[]) => T {
  const built = new WeakMap<readonly string[], T>();
  return (entries) => {
    if (!built.has(entries)) built.set(entries, build(entries));
    return built.get(entries) as T;
  };
}
