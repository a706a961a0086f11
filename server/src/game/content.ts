/** The lines of a file in a game's `content/`, without blanks and `#` comments. None if there is no such file. */
export type Content = (path: string) => readonly string[];

/** A file is split when it is first asked for, and its lines then keep their identity. */
export function contentOf(files: Record<string, string>): Content {
  const split = new Map<string, string[]>();
  return (path) => {
    const lines = split.get(path) ?? linesIn(files[path] ?? '');
    split.set(path, lines);
    return lines;
  };
}

function linesIn(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}
