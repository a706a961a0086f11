// Tells a table's header from its first entry.

import { SCHOOL_LANGUAGES } from '@parlor/shared/word-list';
import { filledIn, type Grid, SAMPLE_ROWS, TYPED_PAIR, textOf } from './grid.ts';

type Role = 'word' | 'clue' | 'note' | 'language' | 'other';

export interface Table extends Grid {
  /** Not among the rows, and nor are the titles above it. */
  header: string[] | null;
  headings: string[];
}

/** For a line without a clue: "Unit 3", "On the farm". */
export const TITLE: RegExp = /\d|^\p{Lu}\S* \S/u;
const TITLE_ROWS = 6;
const MAX_TITLES = 100;

const TITLES: Record<string, RegExp> = {
  word: /^((my|secret|spelling|vocab(ulary)?|key) ?)?(words?|terms?|phrases?|entry|entries|vocab(ulary)?|front|wort|wörter|begriffe?|vokabeln?|vorderseite|palabras?|términos?|vocabulario|anverso|mots?|termes?|vocabulaire|recto|parol[ae]|termine|palavras?|termo|woord(en)?|ord|sana|słowo|słówko|slovo|szó|kelime|слов[оа]|λέξη|単語|单词|단어|كلمة)( ?list)?$/,
  clue: /^(definitions?|meanings?|hints?|clues?|translations?|descriptions?|back|bedeutung|übersetzung|erklärung|hinweis|rückseite|significado|definición|traducción|pista|reverso|sens|signification|définition|traduction|indice|verso|significato|definizione|traduzione|tradução|definição|betekenis|vertaling|betydelse|znaczenie|tłumaczenie|význam|překlad|jelentés|anlam|значение|перевод|σημασία|意味|意思|뜻|معنى)$/,
  note: /^(not[ea]s?|comments?|remarks?|notiz(en)?|(an|be)merkung(en)?|kommentar|comentarios?|remarques?|commentaires?)$/,
  other:
    /^(|#|no\.?|nr\.?|n[°º]|id|index|number|lesson|chapter|group|category|topic|tags?|example|sentence|level|difficulty|length|week|unit|part of speech|arti(kel|cle)|artículo|gen(der|us|re)|género|plural|pluriel|wortart|beispiel|ejemplo|exemple|lektion|unidad)$/,
};
/** Each language by its name in each of them. */
let languages: Map<string | undefined, string> | undefined;

/** `hasHeader` overrules the guess. */
export function tableOf(grid: Grid, hasHeader: boolean | undefined = grid.hasHeader): Table {
  const all = grid.rows.filter((row) => row.line || filledIn(row) > 0);
  const found = hasHeader === false ? -1 : grid.hasHeader ? 0 : findHeader({ ...grid, rows: all });
  const at = found < 0 && hasHeader ? 0 : found;
  const cells = all[at]?.cells ?? [];
  // Above lines that were typed, one word is only a title.
  const header = cells.length > 1 ? cells : null;
  const paired = all.slice(at + 1, SAMPLE_ROWS).map((row) => filledIn(row) > 1);
  const isTitled = !header && paired.length > 2 && paired.lastIndexOf(false) === 0;
  const start = at + 1 + Number(isTitled && TITLE.test(all[at + 1]?.cells.join('') ?? ''));
  const headings = [...(grid.headings ?? []), ...all.slice(0, start).map(textOf)];
  return { ...grid, rows: all.slice(start), header, headings };
}

function findHeader({ rows, separator }: Grid): number {
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.slice(0, MAX_TITLES));
  const at = sample.slice(0, TITLE_ROWS).findIndex((row, at) => {
    // Below other entries, "word" is one more of them.
    const isTitle = (above: string[]) => above.filter(Boolean).length !== row.length || /\d/.test(above.join());
    return (
      !isEntry(row, separator) &&
      sample.slice(0, at).every(isTitle) &&
      isHeader(row, sample.slice(at + 1), /[,;] /.test(rows[at]?.line ?? ''))
    );
  });
  return at < 0 && separator !== TYPED_PAIR && looksLikeTitles(sample) ? 0 : at;
}

/** `3, back, espalda` and `back - la espalda`, whose word only happens to be a title too. */
function isEntry(row: string[], separator?: string): boolean {
  if (/^\d+\.?$/.test(row[0] ?? '')) return true;
  const [first, second] = rolesOf(row);
  if (separator !== TYPED_PAIR || row.length !== 2 || (first && second)) return false;
  // `Vocabulary - Unit 3` is a title.
  return !first || first === 'clue' || /^\p{Ll}/u.test(row[0] ?? '');
}

/** "Week 1", "Week 2": every column holds the same kind of thing. */
export function isSeries(row: string[]): boolean {
  const cells = row.filter(Boolean);
  const names = new Set(cells.map((cell) => /^(\p{L}[\p{L} ]*?) ?\d+$/u.exec(cell)?.[1]));
  const [name] = names;
  return (
    cells.length > 1 &&
    names.size === 1 &&
    name !== undefined &&
    !/^(col(umn)?|field|spalte|lang(uage)?|side)$/i.test(name)
  );
}

export function rolesOf(row: string[]): (Role | null)[] {
  return languagesOf(row).map((language, at) => roleOf(row[at] ?? '') ?? (language ? 'language' : null));
}

/** Codes such as `de` are words too, so it takes two of them. */
export function languagesOf(row: string[]): (string | null)[] {
  const codes = row.map((cell) => SCHOOL_LANGUAGES.find((code) => code === cell.toLowerCase()) ?? null);
  return row.map((cell, at) => languageOf(cell) ?? (codes.filter(Boolean).length > 1 ? (codes[at] ?? null) : null));
}

export function roleOf(cell: string): Role | null {
  const known = Object.keys(TITLES).find((role) => TITLES[role]?.test(titleOf(cell))) as Role | undefined;
  return known ?? (languageOf(cell) ? 'language' : null);
}

/** `es` for "Español" or "Spanish word". */
function languageOf(cell: string): string | null {
  languages ??= new Map(
    SCHOOL_LANGUAGES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return SCHOOL_LANGUAGES.map((language) => [names.of(language)?.toLowerCase(), language] as const);
    }),
  );
  return languages.get(titleOf(cell).replace(/ (word|term|meaning|translation)s?$/, '')) ?? null;
}

function titleOf(cell: string): string {
  return cell
    .slice(0, 100)
    .toLowerCase()
    .replace(/ ?(\(.*\)|:)$/, '');
}

/** `typed` is a line with spaces after its commas, which is more often a run of words than a spreadsheet's row. */
function isHeader(cells: string[], below: string[][], typed: boolean): boolean {
  if (isSeries(cells)) return below.length > 0 && !isSeries(below[0] ?? []);
  const roles = rolesOf(cells.filter((cell) => cell !== ''));
  const count = (...wanted: (Role | null)[]) => roles.filter((role) => wanted.includes(role)).length;
  if (count('word', 'clue', 'language') === 0) return false;
  // A list of languages.
  if (count('language') > 0 && below[0]?.some((cell) => roleOf(cell) === 'language')) return false;
  if (roles.length === 1) return below.length > 0 && count('clue') === 0;
  if (count(null) === 0) return below.length > 0 || count('language') <= (typed ? 0 : 2);
  return !typed && below.length > 0 && below.slice(0, 3).every((row) => row.length >= cells.length);
}

/** In any language: short cells with capitals, over a column in which no other cell has one. */
function looksLikeTitles([first = [], ...below]: string[][]): boolean {
  const isTable = first.length > 1 && below.length > 1 && below.every((row) => row.length >= first.length);
  if (!isTable || !first.every((cell) => /^\p{Lu}\S*( \S+)?$/u.test(cell))) return false;
  return first.some((_, column) => below.every((row) => /^[\p{Ll}\d]/u.test(row[column] ?? '')));
}
