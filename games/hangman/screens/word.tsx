import { capital, isLetter } from 'parlor/game';
import { Tile, type TileTone, useWordLanguage, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanSettings } from '../info.ts';
import { HIDDEN } from '../rules.ts';
import './word.css';

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
/** A longer word wraps, and a longer phrase takes a second and then a third line. */
const MOST_ON_A_LINE = 15;

/** Built-in words have no case to keep, so they get the capitals of a word game. */
function isAllCapitals({ source, caseSensitive }: HangmanSettings): boolean {
  return source === 'builtin' && !caseSensitive;
}

function inDisplayCase(text: string, settings: HangmanSettings): string {
  return isAllCapitals(settings) ? [...text].map(capital).join('') : text;
}

/** In the display font a capital I is a bare stroke like a small l, so where both can occur it gets crossbars. */
export function Cased({ text, settings }: { text: string; settings: HangmanSettings }): VNode {
  if (isAllCapitals(settings)) return <>{inDisplayCase(text, settings)}</>;
  const parts = text.split(/([IÍÌÎÏ])/).filter(Boolean);
  return (
    <>
      {parts.map((part, at) =>
        /^[IÍÌÎÏ]$/.test(part) ? (
          <span key={at} class="hangman-barred">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

export function directionOf(letters: string): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(letters) ? 'rtl' : 'ltr';
}

/** A mask as a screen reader should say it. */
export function spell(mask: string): string {
  if (!mask.includes(HIDDEN)) return mask;
  const name = (part: string) => (part[0] === HIDDEN ? t.blanks({ count: part.length }) : part);
  return (mask.match(/_+|./gu) ?? []).map((part) => (part === ' ' ? t.space : name(part))).join(', ');
}

interface WordProps {
  mask: string;
  settings: HangmanSettings;
  /** Any letters of the word's alphabet, which give the direction of writing before one shows. */
  letters?: string;
  toneAt?(position: number): TileTone | undefined;
}

/** The word on tiles, as far as it is known. */
export function Word({ mask, settings, letters = mask, toneAt }: WordProps): VNode {
  const parts = [...inDisplayCase(mask, settings).matchAll(/\S+/g)];
  const longest = Math.max(...parts.map(([part]) => part.length));
  const perLine = Math.min(MOST_ON_A_LINE, Math.max(longest, mask.length <= 11 ? mask.length : mask.length * 0.55));
  const lines = Math.ceil(mask.length / perLine);
  return (
    <div class="hangman-word" role="img" aria-label={t.theWord({ letters: spell(mask) })} dir={directionOf(letters)}>
      <div lang={useWordLanguage()} style={{ '--letters': perLine, '--lines': lines }}>
        {parts.map(({ 0: part, index: start }) => (
          <span key={start}>
            {[...part.matchAll(/./gu)].map(({ 0: character, index }) =>
              character === HIDDEN ? (
                <Tile key={`${index} hidden`} tone="empty" />
              ) : isLetter(character) ? (
                <Tile key={index} tone={toneAt?.(start + index)} class="shown">
                  <Cased text={character} settings={settings} />
                </Tile>
              ) : (
                <i key={index}>{character}</i>
              ),
            )}
          </span>
        ))}
      </div>
    </div>
  );
}
