// Where a player who is still guessing works.

import { type Answer, common, type Folding } from 'parlor/game';
import {
  announce,
  Button,
  currentMatch,
  keepFocus,
  leftToComposition,
  type RoundProps,
  shake,
  sound,
  useAttempt,
  useHandIn,
  useKept,
  useRef,
  useState,
  useWordBox,
  useWordLanguage,
  VERBATIM,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Guess, ScrambleTypes } from '../info.ts';
import { type Draft, EMPTY, lettersIn, reshuffled, tapped, typed, without } from './draft.ts';
import { Rack, Slots } from './rack.tsx';
import { describeHint, rowProps, spellOut } from './tiles.tsx';

interface DeskProps extends Pick<RoundProps<ScrambleTypes>, 'play'> {
  /** None if the word is asked by its clue alone. */
  letters: readonly string[];
  gaps?: readonly string[];
  guesses: readonly Guess[];
  left: number;
  folding: Folding;
}

export function Desk({ letters, gaps, guesses, left, folding, play }: DeskProps): VNode {
  const [draft, setDraft] = useKept('tiles', EMPTY);
  const [order, setOrder] = useState(() => [...letters.keys()]);
  const [problem, setProblem] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const input = useWordBox();
  const known = letters.map((_, at) => guesses.find((guess) => guess.placed[at])?.letters[at]);
  const hasTiles = letters.length > 0;
  const complete = hasTiles ? draft.tiles.length === letters.length && !draft.tiles.includes(-1) : draft.text !== '';
  useHandIn(currentMatch()?.round ?? 0, complete ? { guess: draft.text } : null);

  function edit(change: (draft: Draft) => Draft): void {
    setDraft(change);
    setProblem(null);
  }

  function tap(tile: number): void {
    edit((now) => tapped(now, tile, letters));
    sound('tap');
    vibrate('tap');
  }

  function shuffle(): void {
    const next = reshuffled(order, letters);
    setOrder(next);
    announce(spellOut(next.map((tile) => letters[tile] ?? '')));
  }

  async function guess(): Promise<Answer> {
    const sent = draft;
    const answer = await play({ guess: sent.text }, sent.text);
    const correct = answer.ok && answer.reply?.correct;
    sound(correct ? 'accept' : 'refuse');
    vibrate(correct ? 'accept' : 'refuse');
    if (!correct) shake(form.current?.querySelector('.slots, .input'));
    // What was nearly right stays, to be mended.
    if (answer.ok) edit((now) => (now === sent && (hasTiles || !answer.reply?.slip) ? EMPTY : now));
    else {
      setProblem(answer.message);
      announce(answer.message);
    }
    return answer;
  }

  function submit(event: Event): void {
    event.preventDefault();
    void attempt(guess);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (leftToComposition(event)) return;
    if (event.key === ' ' && hasTiles && !gaps) {
      event.preventDefault();
      shuffle();
    } else if (event.key === 'Escape') edit(() => EMPTY);
  }

  const latest = guesses.at(-1);
  const tries = t.guessesLeft({ count: left });
  return (
    <form class="scramble-desk" ref={form} onSubmit={submit}>
      {hasTiles && (
        <Slots
          letters={letters}
          gaps={gaps}
          draft={draft}
          written={lettersIn(draft.text, folding)}
          known={known}
          onTakeBack={(at) => edit((now) => without(now, at, folding))}
        />
      )}
      <p class={problem ? 'scramble-note error' : 'scramble-note muted'}>
        {problem ?? (latest ? `${latest.slip ? describeHint(latest) : t.notThat} ${tries}.` : tries)}
      </p>
      {hasTiles && <Rack letters={letters} order={order} draft={draft} onTap={tap} />}
      <div class="scramble-entry">
        {hasTiles && <Button icon="shuffle" aria-label={t.shuffle} onMouseDown={keepFocus} onClick={shuffle} />}
        <input
          class="input"
          ref={input}
          aria-label={t.yourGuess}
          aria-description={`${hasTiles ? t.lettersAre({ letters: spellOut(letters) }) : ''} ${latest ? describeHint(latest) : ''}`}
          placeholder={hasTiles ? t.orType : t.typeIt}
          lang={useWordLanguage()}
          dir={hasTiles ? rowProps(letters).dir : 'auto'}
          value={draft.text}
          maxLength={100}
          {...VERBATIM}
          onInput={({ currentTarget: { value } }) => edit((now) => typed(now, value, letters, folding))}
          onKeyDown={onKeyDown}
        />
        {hasTiles && (
          <Button
            icon="backspace"
            aria-label={t.takeBack}
            onMouseDown={keepFocus}
            onClick={() => edit((now) => without(now, -1, folding))}
          />
        )}
        <Button type="submit" kind={complete ? 'primary' : undefined} aria-busy={busy} onMouseDown={keepFocus}>
          {common.guess}
        </Button>
      </div>
    </form>
  );
}
