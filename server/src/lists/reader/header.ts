// Tells a table's header from its first entry.

import { SCHOOL_LANGUAGES } from '@parlor/shared/word-list';

type Role = 'word' | 'clue' | 'language' | 'other';

const TITLES: Record<string, RegExp> = {
  word: /^((my|secret|spelling|vocab(ulary)?|key) ?)?(words?|terms?|phrases?|entry|entries|vocab(ulary)?|front|wort|wörter|begriffe?|vokabeln?|vorderseite|palabras?|términos?|vocabulario|anverso|mots?|termes?|vocabulaire|recto|parol[ae]|termine|palavras?|termo|woord(en)?|ord|sana|słowo|słówko|slovo|szó|kelime|слов[оа]|λέξη|単語|单词|단어|كلمة)( ?list)?$/,
  clue: /^(definitions?|meanings?|hints?|clues?|translations?|descriptions?|back|bedeutung|übersetzung|erklärung|hinweis|rückseite|significado|definición|traducción|pista|reverso|sens|signification|définition|traduction|indice|verso|significato|definizione|traduzione|tradução|definição|betekenis|vertaling|betydelse|znaczenie|tłumaczenie|význam|překlad|jelentés|anlam|значение|перевод|σημασία|意味|意思|뜻|معنى)$/,
  other:
    /^(|#|no\.?|nr\.?|n[°º]|id|index|number|notes?|comments?|remarks?|category|topic|tags?|example|sentence|level|difficulty|length|week|unit|part of speech|arti(kel|cle)|artículo|gen(der|us|re)|género|plural|pluriel|wortart|beispiel|ejemplo|exemple|lektion|unidad)$/,
};
/** Each language by its name in each of them. */
let languages: Map<string | undefined, string> | undefined;

export function roleOf(cell: string): Role | null {
  const known = Object.keys(TITLES).find((role) => TITLES[role]?.test(titleOf(cell))) as Role | undefined;
  return known ?? (languageOf(cell) ? 'language' : null);
}

/** `es` for "Español" or "Spanish word". */
export function languageOf(cell: string): string | null {
  languages ??= new Map(
    SCHOOL_LANGUAGES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: 'language' });
      return SCHOOL_LANGUAGES.map((language) => [names.of(language)?.toLowerCase(), language] as const);
    }),
  );
  return languages.get(titleOf(cell).replace(/ (word|term|meaning|translation)s?$/, '')) ?? null;
}

function titleOf(cell: string): string {
  return cell.toLowerCase().replace(/ ?(\(.*\)|:)$/, '');
}

/** `typed` is a line with spaces after its commas, which is more often a run of words than a spreadsheet's row. */
export function isHeader(cells: string[], below: string[][], typed: boolean): boolean {
  const roles = cells.filter((cell) => cell !== '').map(roleOf);
  const count = (...wanted: (Role | null)[]) => roles.filter((role) => wanted.includes(role)).length;
  if (count('word', 'clue', 'language') === 0) return false;
  // A list of languages.
  if (count('language') > 0 && below[0]?.some((cell) => roleOf(cell) === 'language')) return false;
  if (roles.length === 1) return below.length > 0 && count('clue') === 0;
  if (count(null) === 0) return below.length > 0 || count('language') <= (typed ? 0 : 2);
  return !typed && below.length > 0 && below.slice(0, 3).every((row) => row.length >= cells.length);
}

/** In any language: short cells with capitals, over a column in which no other cell has one. */
export function looksLikeTitles([first = [], ...below]: string[][]): boolean {
  const isTable = first.length > 1 && below.length > 1 && below.every((row) => row.length >= first.length);
  if (!isTable || !first.every((cell) => /^\p{Lu}\S*( \S+)?$/u.test(cell))) return false;
  return first.some((_, column) => below.every((row) => /^[\p{Ll}\d]/u.test(row[column] ?? '')));
}
