// A game's own texts and content, as the modules in its `generated/` folder.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Area, type Catalogue, mismatches, readArea } from './catalogue.ts';

/** The name of a game's area in a catalogue. */
export function areaOf(folder: string): string {
  return `games/${basename(folder)}`;
}

/** Adds the game's texts to each catalogue. What it has not translated comes from its first language. */
export function addGame(catalogues: Map<string, Catalogue>, folder: string): void {
  const areas = readTranslations(folder);
  const first = firstLanguage(folder, [...areas.keys()]);
  const original = areas.get(first) ?? new Map();
  const problems = [...areas].flatMap(([language, area]) =>
    [...area].flatMap(([key, message]) => {
      const found = original.has(key)
        ? mismatches(original.get(key), message, `${first}.json`)
        : [`is not in ${first}.json.`];
      return found.map((problem) => `${join(folder, 'messages', language)}.json: "${key}" ${problem}`);
    }),
  );
  if (problems.length > 0) throw new Error(problems.join('\n'));
  const fallbacks = [...original].map(
    ([key, message]) => [key, Object.assign([...message], { language: first })] as const,
  );
  for (const [language, catalogue] of catalogues) {
    catalogue.set(areaOf(folder), new Map([...fallbacks, ...(areas.get(language) ?? [])]));
  }
}

/** By language. */
export function readTranslations(folder: string): Map<string, Area> {
  const root = join(folder, 'messages');
  const files = existsSync(root) ? readdirSync(root).filter((name) => name.endsWith('.json')) : [];
  return new Map(files.map((name) => [basename(name, '.json'), readArea(join(root, name))]));
}

function firstLanguage(folder: string, languages: string[]): string {
  const manifest = join(folder, 'package.json');
  const stated = existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).parlor?.language;
  const first = stated || (languages.length === 1 ? languages[0] : 'en');
  if (languages.length === 0 || languages.includes(first)) return first;
  throw new Error(
    `${folder} has no messages/${first}.json. Name its first language in package.json: "parlor": {"language": "${languages[0]}"}.`,
  );
}

/** `modules` are those of the English catalogue. */
export function writeGenerated(folder: string, modules: Map<string, string>): void {
  mkdirSync(join(folder, 'generated'), { recursive: true });
  const write = (name: string, code = 'export {};\n'): void =>
    writeIfChanged(
      join(folder, 'generated', `${name}.ts`),
      `// Made by the build from the folders beside this one. Do not edit.\n${code}`,
    );
  for (const kind of ['messages', 'refusals']) write(kind, modules.get(`${kind}/${areaOf(folder)}`));
  const content = join(folder, 'content');
  if (!existsSync(content)) return;
  const paths = readdirSync(content, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(content, path)).isFile(),
  );
  const files = Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll('\\', '/'), readFileSync(join(content, path), 'utf8')]),
  );
  write(
    'content',
    `import { type Content, contentOf } from 'parlor/game';\nexport const linesOf: Content = contentOf(${JSON.stringify(files)});\n`,
  );
}

/** Whatever watches the file would restart for nothing. */
export function writeIfChanged(file: string, text: string): void {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}
