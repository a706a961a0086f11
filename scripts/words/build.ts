import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ALPHABETS } from '@parlor/shared/games/alphabets';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@parlor/shared/language';
import { encodePack, packFile } from '../../server/src/words/pack.ts';
import { ROOT } from '../root.ts';
import { notices, versionOf } from './notices.ts';
import type { Recipe } from './recipe.ts';

const MEMORY_PER_PROCESS = 1.5e9;
/** The code outside this folder that decides what a pack holds. */
const SHAPING = ['pack', 'spelling', 'trie']
  .map((name) => `server/src/words/${name}.ts`)
  .concat('shared/src/games/folding.ts', 'shared/src/games/letters.ts');

/** Derives each language's pack into `dir`, unless what is there was made from the same sources by the same code. */
export async function buildWords(dir: string): Promise<void> {
  const stale: Language[] = [];
  for (const language of LANGUAGES) if (!(await isCurrent(language, dir))) stale.push(language);
  // Each takes seconds and up to 500 MB, so each has a process of its own, and a small machine runs one at a time.
  const work = async (): Promise<void> => {
    for (let language = stale.shift(); language; language = stale.shift()) {
      await promisify(execFile)(
        process.execPath,
        ['--import', 'tsx', join(import.meta.dirname, 'build-pack.ts'), language, dir],
        { cwd: ROOT },
      );
    }
  };
  const processes = Math.min(availableParallelism(), Math.ceil(totalmem() / MEMORY_PER_PROCESS));
  await Promise.all(Array.from({ length: processes }, work));
}

/** What a server needs of a language, and what must travel with it. */
export function filesOf(language: Language): [pack: string, notices: string] {
  return [packFile(language), `${language}.NOTICES.txt`];
}

/** `folder` holds the language's recipe and lists. */
export async function buildPack(language: Language, dir: string, folder = folderOf(language)): Promise<void> {
  const recipe = await recipeIn(folder);
  const stamp = await stampOf(language, folder);
  const [pack, notice] = filesOf(language);
  const heading = `${pack}, Parlor's word data for ${LANGUAGE_NAMES[language]}, is derived from the works below.`;
  await mkdir(dir, { recursive: true });
  await replace(join(dir, pack), encodePack(await recipe.derive(language)));
  await replace(join(dir, notice), notices(`${heading}\n${recipe.terms}`, recipe.sources));
  await replace(join(dir, `${language}.stamp`), stamp);
}

async function isCurrent(language: Language, dir: string): Promise<boolean> {
  const built = await readFile(join(dir, `${language}.stamp`), 'utf8').catch(() => null);
  const isThere = filesOf(language).every((name) => existsSync(join(dir, name)));
  return isThere && built === (await stampOf(language, folderOf(language)));
}

function folderOf(language: Language): string {
  return join(import.meta.dirname, language);
}

async function recipeIn(folder: string): Promise<Recipe> {
  return (await import(pathToFileURL(join(folder, 'index.ts')).href)).recipe;
}

async function stampOf(language: Language, folder: string): Promise<string> {
  const { sources } = await recipeIn(folder);
  const filesIn = async (dir: string): Promise<string[]> =>
    (await readdir(dir))
      .filter((name) => /\.(ts|txt)$/.test(name))
      .sort()
      .map((name) => join(dir, name));
  const inputs = [
    ...SHAPING.map((path) => join(ROOT, path)),
    ...(await filesIn(import.meta.dirname)),
    ...(await filesIn(folder)),
  ];
  const hash = createHash('sha256').update(
    [ALPHABETS[language].letters, ...sources.map(({ name }) => versionOf(name))].join(),
  );
  for (const input of inputs) hash.update(await readFile(input));
  return hash.digest('hex');
}

/** Several builds may run at once, and a server may be starting: nobody sees half a file. */
async function replace(path: string, contents: string | Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, contents);
  await rename(draft, path);
}
