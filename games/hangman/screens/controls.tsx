import { common, foldingOf, isLetter } from 'parlor/game';
import {
  Button,
  editsWord,
  Icon,
  leftToComposition,
  useHandIn,
  useKept,
  useKeysAnywhere,
  useLayoutEffect,
  useRef,
  useState,
  useWordLanguage,
  VERBATIM,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Board, HangmanSettings } from '../info.ts';
import { countHidden, MAX_WORD_LENGTH } from '../rules.ts';
import { Keyboard } from './keyboard.tsx';

const LETTERS_ON_A_KEY = 5;

interface ControlsProps {
  board: Board;
  shape: string;
  keys: string;
  settings: HangmanSettings;
  waiting: boolean;
  round: number;
  /** Not in turns, where half a guess would cost the others a miss. It stays in the box for the next turn. */
  handsIn: boolean;
  /** Resolves with whether the guess was taken. */
  onGuess(text: string): Promise<boolean>;
}

/** In Classic a key is a guess, until Solve opens the box. In Fragments the keys always spell into the box. */
export function Controls({ board, shape, keys, settings, waiting, round, handsIn, onGuess }: ControlsProps): VNode {
  const classic = settings.rules === 'classic';
  const language = useWordLanguage();
  const [draft, setDraft] = useKept('guess', '');
  const [solving, setSolving] = useState(draft !== '');
  useHandIn(round, handsIn && draft.trim() !== '' ? { type: 'guess', text: draft } : null);
  const [sent, setSent] = useState<string[]>([]);
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const spelling = solving || !classic;

  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), [spelling]);

  useKeysAnywhere((event) => {
    const { key, target, repeat } = event;
    if (spelling) {
      if (editsWord(key)) input.current?.focus();
    } else if (isLetter(key)) {
      event.preventDefault();
      if (!repeat) void guessLetter(key);
    } else if (key === 'Enter' && !(target instanceof Element && target.closest('button, a, summary'))) {
      event.preventDefault();
      setSolving(true);
    }
  });

  /** The key stays down until it is answered, so that a slow line does not look like a missed tap. */
  async function guessLetter(letter: string): Promise<void> {
    // The ß of a real keyboard stands for ss, which is one letter to guess.
    const key = [...new Set(foldingOf(language, settings).plain(letter))].join('');
    if (sent.includes(key)) return;
    setSent((all) => [...all, key]);
    await onGuess(key);
    setSent((all) => all.filter((each) => each !== key));
  }

  function close(): void {
    setDraft('');
    if (!classic) return;
    setSolving(false);
    // The box is about to go, and the focus must not go with it.
    root.current?.closest<HTMLElement>('.hangman-round')?.focus({ preventScroll: true });
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (draft.trim() === '') return;
    // Cleared at once, so that fast typing runs on into the next guess.
    setDraft('');
    if (await onGuess(draft)) {
      if (classic) close();
    } else if (draft.length > 1) {
      setDraft((typed) => typed || draft);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!leftToComposition(event) && event.key === 'Escape') close();
  }

  function onKey(letter: string): void {
    vibrate('tap');
    if (spelling) setDraft((typed) => (typed + letter).slice(0, MAX_WORD_LENGTH));
    else void guessLetter(letter);
  }

  // Beside Shift, the last key is no wider than a letter.
  const cramped = settings.caseSensitive && t.solve.length > LETTERS_ON_A_KEY;
  const action = spelling
    ? { label: t.delete, face: <Icon name="backspace" />, onPress: () => setDraft((typed) => typed.slice(0, -1)) }
    : { label: t.solve, face: cramped ? <Icon name="next" /> : t.solve, onPress: () => setSolving(true) };

  return (
    <div class="hangman-controls" ref={root}>
      {spelling && (
        <form class="hangman-entry" onSubmit={submit}>
          {classic && <Button icon="close" aria-label={t.backToLetters} onClick={close} />}
          <input
            ref={input}
            class="input"
            type="text"
            dir="auto"
            lang={language}
            aria-label={classic ? t.wholeWord : t.guess}
            placeholder={classic ? t.allLetters({ count: countHidden(shape) }) : t.letterOrRun}
            value={draft}
            maxLength={MAX_WORD_LENGTH}
            // The keys below stand in for the phone's, which would cover the game.
            inputMode="none"
            {...VERBATIM}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Button type="submit" kind="primary" aria-disabled={waiting}>
            {common.guess}
          </Button>
        </form>
      )}
      <Keyboard
        keys={keys}
        guesses={board.guesses}
        settings={settings}
        waiting={waiting && !spelling}
        sent={sent}
        onKey={onKey}
        action={action}
      />
    </div>
  );
}
