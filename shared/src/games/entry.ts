// One side of a list's entry as a teacher writes it: `das Sofa / die Couch`, `(to) borrow`, `hortus m.`
// docs/word-lists.md has the rules. The text is stored as it was written, and read only here.

/** One way to say it. The parts at odd places may be left out. */
export type Form = readonly string[];

const ARTICLE = /^(to|the|an?|der|die|das|eine?|el|l[aeo]s?|un[aeo]?s?|il|gli|het|uma?)(?: +|$)|^(l|un)['’] */i;
/** Where `a` and `an` are Spanish or German, or part of a phrase. */
const NO_ARTICLE =
  /^(a (l[ao]s?|veces|menudo|pie|tiempo|casa|pesar|partir|través|lot|few|bit)|an (d(er|ie|as|en|em)|sich))( |$)/i;
const ENCLOSED = /\([^()]*\)|\[[^[\]]*\]|["“„«][^"“”«»]*["”“»]/g;
const QUOTED = /^["“„«]([^"“”«»]+)["”“»]$/;
const OPTIONAL = /[([]([^()[\]]*)[)\]]/;
const GRAMMAR = /^(?:(?:[mfnv]|n[tmf]|mf|[mfn]?pl|sg|adj|adv|masc|fem|neut|prep|conj|v[ti]|noun|verb)\b\.?[ ,/]*)+$/;
const ENDING = /(^|[ ,])[-–¨]\S|^pl(\.|ural)/;
/** `bueno/a`, `Lehrer/-in` */
const FEMININE = /^(.*\p{L}{3})\/-?(as?|es?|in|innen|ne)$/u;
/** `like/as`, `inside/in` */
const NO_ENDING = /([^s]|[^oe]s)\/as$|^\p{Ll}+\/in$/u;
/** `km/h`, `AC/DC`, `24/7`, `and/or` */
const ONE_WORD = /(^|[ /])\S\/|\/\S($|[ /])|\d\/|\p{Lu}\/\p{Lu}{2}|(^| )(and\/or|und\/oder|et\/ou)/u;
/** `Yes, please`, `Hello, Ann!` */
const SENTENCE = /[.!?]$|^\p{Lu}[^,;]*, \p{Ll}|, (please|thanks|thank you|bitte|danke|por favor|gracias|merci)$/u;
const MAX_WORDS_IN_ALTERNATIVE = 5;
/** No entry is as long, and a reader's text is left as it is. */
const MAX_LENGTH = 600;

/** Takes out what is said about the word: `(m)`, `f.`, `, -ae`, `[ˈhʊnt]`. Other brackets are optional parts. */
export function splitNote(side: string): { text: string; note: string } {
  if (side.length > MAX_LENGTH || !/[([{,]| ([mfn]|nt|[mfn]?pl)\b/.test(side)) return { text: side, note: '' };
  const notes: string[] = [];
  const take = (note: string): string => {
    notes.push(note);
    return '';
  };
  const pieces = splitOutside(side, / \/ /g).map((piece) => {
    if (QUOTED.test(piece)) return piece;
    const text = piece
      .replace(/ (?:\(([^()]+)\)|\[([^[\]]+)\]$|\{([^{}]{1,12})\})/g, (all, round, square, curly) =>
        square || GRAMMAR.test(round ?? curly) || ENDING.test(round ?? '') ? take(round ?? square ?? curly) : all,
      )
      .replace(/, ([-–¨](?:[^\s()][^()\t,;|]{0,20}(?:, [^()\t;|]{1,20})?)?)$/, (_, ending) => take(ending));
    const [, word, gender] = /^((?:\S+ )?\S*\p{L}{2}),? ((?:[mfn]|nt|[mfn]?pl)\.?)$/u.exec(text) ?? [];
    return word && gender ? word + take(gender) : text;
  });
  return notes.length > 0 ? { text: pieces.join(' / '), note: notes.join('; ') } : { text: side, note: '' };
}

/** Never empty, and the one that is asked for comes first. */
export function alternativesOf(side: string): Form[] {
  if (side.length > MAX_LENGTH) return [[side]];
  const forms = splitOutside(splitNote(side).text, / \/ /g).flatMap((piece): Form[] => {
    const whole = QUOTED.exec(piece)?.[1];
    if (whole) return [[whole]];
    return splitAtCommas(piece)
      .flatMap(splitAtSlashes)
      .map((text) => text.split(OPTIONAL));
  });
  const worded = forms.filter((form) => /[\p{L}\p{N}]/u.test(shortest(form)));
  return worded.length > 0 ? worded : [[side]];
}

/** What tiles and blanks show: the first alternative, without its optional parts. */
export function plainForm(side: string): string {
  return /[/,;([{"“„«]| ([mfn]|nt|[mfn]?pl)\b/.test(side) ? shortest(alternativesOf(side)[0] ?? [side]) : side;
}

/** Each alternative without its optional parts, and with all of them. */
export function writtenForms(side: string): string[] {
  return [...new Set(alternativesOf(side).flatMap((form) => [shortest(form), tidy(form.join(''))]))];
}

/** A leading article or `to`, in lower case, and the form without it. Any of the languages may be on either side. */
export function splitArticle(form: Form): { article: string; optional: boolean; rest: Form } {
  const optional = form[0] === '' && form.length > 2;
  const [first = '', ...others] = optional ? form.slice(1) : form;
  const [found = '', word, elided] = ARTICLE.exec(first) ?? [];
  const rest = optional ? others : [first.slice(found.length), ...others];
  const isArticle = found !== '' && !NO_ARTICLE.test(first) && (!optional || found === first) && shortest(rest) !== '';
  if (!isArticle) return { article: '', optional: false, rest: form };
  return { article: (word ?? elided ?? '').toLowerCase(), optional, rest };
}

/** In quotes, a text has no alternatives, optional parts or note. */
export function askedWhole(text: string): string {
  return plainForm(text) === text ? text : `“${text.replace(/["“”„«»]/g, '')}”`;
}

/** Null if it is not in quotes. */
export function withoutQuotes(side: string): string | null {
  return QUOTED.exec(side)?.[1] ?? null;
}

export function withAlternative(side: string, answer: string): string {
  const added = askedWhole(answer);
  return splitOutside(side, / \/ /g).includes(added) ? side : `${side} / ${added}`;
}

/** Undoes `withAlternative`. */
export function withoutAlternative(side: string, answer: string): string {
  return splitOutside(side, / \/ /g)
    .filter((piece, at) => at === 0 || piece !== askedWhole(answer))
    .join(' / ');
}

function splitAtCommas(text: string): string[] {
  const parts = splitOutside(text, /[;；，、]|,(?!\d)/g);
  const isList = parts.every((part) => part.split(' ').length <= MAX_WORDS_IN_ALTERNATIVE);
  const isSentence = SENTENCE.test(text) && !/\b(sth|sb|etw|jdn|jdm|qc|qn)\.$/.test(text);
  return isList && !isSentence ? parts : [text];
}

function splitAtSlashes(text: string): string[] {
  const [, masculine, ending] = FEMININE.exec(text) ?? [];
  if (masculine && ending && !NO_ENDING.test(text)) return genders(masculine, ending);
  const parts = splitOutside(text, /\//g);
  if (parts.length < 2 || ONE_WORD.test(text)) return [text];
  const lengths = new Set(parts.map((part) => part.split(' ').length));
  const [, before, choice, after] = /^([^/]* )?([^ /]+(?:\/[^ /]+)+)( [^/]*)?$/.exec(text) ?? [];
  if (!choice || lengths.size === 1 || parts.every((part) => splitArticle([part]).article)) return parts;
  // The slash may stand between single words, as in `der/die Angestellte` and `to begin/start`.
  const swapped = choice.split('/').map((word) => `${before ?? ''}${word}${after ?? ''}`);
  const isShared = /[.!?]$/.test(text) || (before && after) || parts.some((part) => part.length <= 3);
  return isShared ? swapped : after ? parts : [...parts, ...swapped];
}

/** In `el/la profesor/a`, each article goes with its own form. */
function genders(masculine: string, ending: string): string[] {
  const feminine = masculine.replace(ending.startsWith('a') ? /[oe]s?$/ : /$/, '') + ending;
  const articles = /^([^ /]+)\/([^ /]+) /;
  return articles.test(masculine) && ARTICLE.test(masculine.replace(articles, '$1 '))
    ? [masculine.replace(articles, '$1 '), feminine.replace(/^(un)\/([ae]) /i, '$1$2 ').replace(articles, '$2 ')]
    : [masculine, feminine];
}

/** Not within brackets or quotes. */
function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { index, 0: found } of text.replace(ENCLOSED, (all) => '_'.repeat(all.length)).matchAll(separator)) {
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

function shortest(form: Form): string {
  return tidy(form.filter((_, at) => at % 2 === 0).join(''));
}

function tidy(text: string): string {
  return text.replace(/ {2,}/g, ' ').trim();
}
