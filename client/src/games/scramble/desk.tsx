// Where a player who is still guessing works.

import type { Answer } from '@parlor/shared/answer';
import type { Guess, ScrambleTypes } from '@parlor/shared/games/scramble/index';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/button.tsx';
import { plural } from '../../ui/format.ts';
import { vibrate } from '../../ui/haptics.ts';
import { shake } from '../../ui/motion.ts';
import { sound } from '../../ui/sound.ts';
import { keepFocus, leftToComposition, useWordBox, VERBATIM } from '../../ui/typing.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import type { RoundProps } from '../screens.ts';
import { type Draft, EMPTY, reshuffled, tapped, typed, without } from './draft.ts';
import { Rack, Slots } from './rack.tsx';
import { describeHint, rowProps, spellOut } from './tiles.tsx';

interface DeskProps extends Pick<RoundProps<ScrambleTypes>, 'play'> {
  letters: readonly string[];
  guesses: readonly Guess[];
  left: number;
}

export function Desk({ letters, guesses, left, play }: DeskProps): VNode {
  const [draft, setDraft] = useState(EMPTY);
  const [order, setOrder] = useState(() => [...letters.keys()]);
  const [problem, setProblem] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const input = useWordBox();
  const known = letters.map((_, at) => guesses.find((guess) => guess.placed[at])?.letters[at]);
  const complete = draft.tiles.length === letters.length && !draft.tiles.includes(-1);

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
    if (!correct) shake(form.current?.querySelector('.slots'));
    if (answer.ok) edit((now) => (now === sent ? EMPTY : now));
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
    if (event.key === ' ') {
      event.preventDefault();
      shuffle();
    } else if (event.key === 'Escape') edit(() => EMPTY);
  }

  const latest = guesses.at(-1);
  const tries = `${plural(left, 'guess', 'guesses')} left`;
  return (
    <form class="scramble-desk" ref={form} onSubmit={submit}>
      <Slots letters={letters} draft={draft} known={known} onTakeBack={(at) => edit((now) => without(now, at))} />
      <p class={problem ? 'scramble-note error' : 'scramble-note muted'}>
        {problem ?? (latest ? `Not that. ${tries}.` : tries)}
      </p>
      <Rack letters={letters} order={order} draft={draft} onTap={tap} />
      <div class="scramble-entry">
        <Button icon="shuffle" aria-label="Shuffle" onMouseDown={keepFocus} onClick={shuffle} />
        <input
          class="input"
          ref={input}
          aria-label="Your guess"
          aria-description={`Letters: ${spellOut(letters)}. ${latest ? describeHint(latest) : ''}`}
          placeholder="Or type"
          dir={rowProps(letters).dir}
          value={draft.text}
          maxLength={100}
          {...VERBATIM}
          onInput={({ currentTarget: { value } }) => edit((now) => typed(now, value, letters))}
          onKeyDown={onKeyDown}
        />
        <Button
          icon="backspace"
          aria-label="Take back a letter"
          onMouseDown={keepFocus}
          onClick={() => edit((now) => without(now, -1))}
        />
        <Button type="submit" kind={complete ? 'primary' : undefined} aria-busy={busy} onMouseDown={keepFocus}>
          Guess
        </Button>
      </div>
    </form>
  );
}
