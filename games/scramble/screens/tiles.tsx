import { capital, formatList, nearlyRight } from 'parlor/game';
import { Icon, Tile, type TileTone, useWordLanguage, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess } from '../info.ts';
import './tiles.css';

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;

/** For whatever holds a row of these tiles. `dir="auto"` cannot tell while the row is still empty. */
export function rowProps(
  letters: readonly string[],
  gaps: readonly string[] = [],
): { dir: 'rtl' | 'ltr'; style: Record<string, number> } {
  const width = letters.length + gaps.filter(Boolean).length / 2;
  return { dir: RIGHT_TO_LEFT.test(letters.join('')) ? 'rtl' : 'ltr', style: { '--letters': width } };
}

/** Letter by letter, so that a screen reader does not try to pronounce it. */
export function spellOut(letters: readonly string[]): string {
  return letters.map(capital).join(' ');
}

export function describeHint({ letters, placed, slip }: Pick<Guess, 'letters' | 'placed' | 'slip'>): string {
  if (slip) return nearlyRight({ slip }).message;
  if (!placed.includes(false)) return t.correct;
  const right = letters.flatMap((letter, index) =>
    placed[index] ? t.letterAt({ letter: capital(letter), place: index + 1 }) : [],
  );
  return right.length > 0 ? t.placed({ letters: formatList(right) }) : t.nonePlaced;
}

export function TileRow({
  letters,
  tone,
  label,
}: {
  letters: readonly string[];
  tone?: TileTone;
  label?: string;
}): VNode {
  return (
    <span
      class="scramble-tiles"
      role="img"
      lang={useWordLanguage()}
      aria-label={label ?? spellOut(letters)}
      {...rowProps(letters)}
    >
      {letters.map((letter, index) => (
        <Tile key={index} tone={tone}>
          {capital(letter)}
        </Tile>
      ))}
    </span>
  );
}

/** A tick, and not colour alone, marks the letters that are in the right place. */
export function GuessRow({ guess }: { guess: Guess }): VNode {
  const { letters, placed } = guess;
  const correct = !placed.includes(false);
  const label = `${correct ? letters.join('') : spellOut(letters)}. ${describeHint(guess)}`;
  return (
    <span class="scramble-tiles guess" role="img" aria-label={label} {...rowProps(letters)}>
      {letters.map((letter, index) => (
        <Tile key={index} tone={placed[index] ? 'good' : 'used'}>
          {capital(letter)}
          {placed[index] && <Icon name="check" />}
        </Tile>
      ))}
    </span>
  );
}
