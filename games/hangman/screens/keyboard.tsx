// The keys are in alphabetical order: seven to a row gives a phone full-sized targets, and any alphabet fits.

import { capital } from 'parlor/game';
import {
  type ComponentChildren,
  Icon,
  keepFocus,
  Tile,
  TileButton,
  type TileTone,
  useState,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess, HangmanSettings } from '../info.ts';
import { Cased, directionOf } from './word.tsx';
import './keyboard.css';

interface LettersProps {
  keys: string;
  guesses: readonly Guess[];
  settings: HangmanSettings;
}

interface KeyboardProps extends LettersProps {
  /** Dimmed, but still there to be read and focused. */
  waiting: boolean;
  /** Guesses that the server has yet to answer. */
  sent: readonly string[];
  onKey(letter: string): void;
  /** The last key. */
  action: { label: string; face: ComponentChildren; onPress(): void };
}

function toneOf(guess: Guess | undefined): TileTone {
  if (!guess) return 'plain';
  return guess.hit ? 'good' : 'used';
}

/** The widest keys that fit in four rows, or else in five. */
function columnsFor(cells: number): number {
  return [7, 8].find((columns) => cells <= 4 * columns) ?? [7, 8, 9].find((columns) => cells <= 5 * columns) ?? 10;
}

export function Keyboard({ keys, guesses, settings, waiting, sent, onKey, action }: KeyboardProps): VNode {
  const [shift, setShift] = useState(false);
  // One tab stop for the letters; the arrow keys move among them.
  const [current, setCurrent] = useState(0);
  const columns = columnsFor(keys.length + 2);
  const direction = directionOf(keys);

  function walk(event: KeyboardEvent, from: number): void {
    const forward = direction === 'ltr' ? 1 : -1;
    const steps: Record<string, number> = {
      ArrowRight: forward,
      ArrowLeft: -forward,
      ArrowDown: columns,
      ArrowUp: -columns,
    };
    const step = steps[event.key];
    if (step === undefined || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.target.parentElement?.querySelectorAll('button')[from + step]?.focus();
  }

  return (
    <fieldset
      class="hangman-keys"
      aria-label={t.letters}
      dir={direction}
      data-waiting={waiting}
      style={{ '--columns': columns, '--wide': columns - (keys.length % columns) > 2 ? 3 : 2 }}
    >
      {[...keys].map((key, index) => {
        const letter = shift ? capital(key) : key;
        const guess = guesses.find(({ text }) => text === letter);
        const name = letter === key ? letter : t.capital({ letter });
        return (
          <TileButton
            key={key}
            tone={!guess && sent.includes(letter) ? 'selected' : toneOf(guess)}
            aria-label={guess ? t.triedKey({ letter: name, hit: guess.hit }) : name}
            aria-disabled={waiting}
            tabIndex={index === current ? 0 : -1}
            onFocus={() => setCurrent(index)}
            onKeyDown={(event) => walk(event, index)}
            onMouseDown={keepFocus}
            onClick={() => {
              onKey(letter);
              setShift(false);
            }}
          >
            <Cased text={letter} settings={settings} />
          </TileButton>
        );
      })}
      {settings.caseSensitive && (
        <TileButton
          class="action"
          tone={shift ? 'selected' : 'plain'}
          aria-label={t.shift}
          aria-pressed={shift}
          onMouseDown={keepFocus}
          onClick={() => setShift(!shift)}
        >
          <Icon name="up" />
        </TileButton>
      )}
      <TileButton
        class={settings.caseSensitive ? 'action' : 'action wide'}
        aria-label={action.label}
        onMouseDown={keepFocus}
        onClick={action.onPress}
      >
        {action.face}
      </TileButton>
    </fieldset>
  );
}

/** For those who only watch: the letters that have been tried, among those that have not. */
export function Alphabet({ keys, guesses, settings }: LettersProps): VNode {
  const tried = guesses.filter(({ text }) => text.length === 1);
  const letters = [...new Set([...keys, ...tried.map(({ text }) => text)])];
  return (
    <div
      class="hangman-keys hangman-alphabet"
      role="img"
      aria-label={tried.length > 0 ? t.tried({ letters: tried.map(({ text }) => text).join(', ') }) : t.noneTried}
      dir={directionOf(keys)}
      style={{ '--columns': Math.max(13, Math.ceil(letters.length / (letters.length <= 28 ? 2 : 3))) }}
    >
      {letters.map((letter) => (
        <Tile key={letter} tone={toneOf(tried.find(({ text }) => text === letter))}>
          <Cased text={letter} settings={settings} />
        </Tile>
      ))}
    </div>
  );
}
