// Writing one answer, and choosing among everyone's.

import type { Answer } from '@parlor/shared/answer';
import type { Written } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/writing';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { Button } from '../ui/button.tsx';
import { vibrate } from '../ui/haptics.ts';
import { Icon } from '../ui/icon.tsx';
import { PlayerGrid } from '../ui/player-grid.tsx';
import { sound } from '../ui/sound.ts';
import { leftToComposition } from '../ui/typing.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import { useKept } from './drafts.ts';
import { WrittenText } from './stage-parts.tsx';
import { RoomWord, useWordLanguage } from './word-language.tsx';
import './writing-parts.css';

/** Takes the focus, since whatever had it has gone with the last stage. */
export function StagePrompt({ children }: { children: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 class="stage-prompt" ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

interface WritingDeskProps {
  label: ComponentChildren;
  placeholder: string;
  maxLength: number;
  text: string;
  setText(text: string): void;
  /** With null, the game writes one for them. */
  send(text: string | null): Promise<Answer>;
}

export function WritingDesk({ label, placeholder, maxLength, text, setText, send }: WritingDeskProps): VNode {
  const [problem, setProblem] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);

  function submit(event: Event, written: string | null = text): void {
    event.preventDefault();
    void attempt(async () => {
      const answer = await send(written);
      setProblem(answer.ok ? null : answer.message);
      sound(answer.ok ? 'accept' : 'refuse');
      vibrate(answer.ok ? 'accept' : 'refuse');
      return answer;
    });
  }

  return (
    <form class="writing-desk" onSubmit={submit}>
      <label class="stage-prompt" for="written-text">
        {label}
      </label>
      <textarea
        class="input"
        id="written-text"
        ref={box}
        rows={3}
        lang={useWordLanguage()}
        value={text}
        {...{ maxLength, placeholder }}
        autocapitalize="none"
        enterkeyhint="send"
        aria-invalid={!!problem}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem(null);
        }}
        onKeyDown={(event) => !leftToComposition(event) && event.key === 'Enter' && submit(event)}
      />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" type="submit" aria-busy={busy}>
        {t.send}
      </Button>
      {text.trim() === '' && (
        <Button kind="quiet" onClick={(event) => submit(event, null)}>
          {t.borrow}
        </Button>
      )}
    </form>
  );
}

interface BallotProps {
  choices: readonly Written[];
  chosen: number | null;
  choose(item: number): void;
  /** A second mark beside each, for an award. */
  favourite?: { item: number | null; mark(item: number | null): void };
}

export function Ballot({ choices, chosen, choose, favourite }: BallotProps): VNode {
  function tap(item: number): void {
    sound('tap');
    vibrate('tap');
    choose(item);
  }
  return (
    <ul class="ballot">
      {choices.map(({ item, text }) => (
        <li key={item}>
          <button type="button" class="written-card" aria-pressed={item === chosen} onClick={() => tap(item)}>
            {item === chosen && <Icon name="check" />} <RoomWord word={text ?? ''} />
          </button>
          {favourite && (
            <FavouriteButton
              text={text ?? ''}
              marked={item === favourite.item}
              mark={(marked) => favourite.mark(marked ? item : null)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** For a game with a `voteAction`. A spectator has no view of their own, so this tab remembers their vote. */
export function SpectatorBallot({ round, choices }: { round: number; choices: readonly Written[] }): VNode {
  const [chosen, setChosen] = useKept<number | null>('vote', null);
  async function choose(item: number): Promise<void> {
    if ((await act({ type: 'vote', round, item })).ok) setChosen(item);
  }
  return <Ballot {...{ choices, chosen, choose }} />;
}

interface FavouriteButtonProps {
  text: string;
  marked: boolean;
  mark(marked: boolean): void;
}

export function FavouriteButton({ text, marked, mark }: FavouriteButtonProps): VNode {
  function toggle(): void {
    sound('tap');
    mark(!marked);
  }
  return (
    <button
      type="button"
      class="favourite"
      aria-pressed={marked}
      aria-label={t.markFavourite}
      aria-description={text}
      onClick={toggle}
    >
      <Icon name="star" />
    </button>
  );
}

const TV_PAGE = { most: 12, pageMs: 9000 };

/** All that can be chosen, on a TV. */
export function AnswerBoard({ label, answers }: { label: string; answers: readonly Written[] }): VNode {
  const cells = answers.map(({ item, text }) => ({
    key: item,
    content: (
      <p class="written-card" style={{ '--length': text?.length ?? 0 }}>
        <WrittenText text={text} />
      </p>
    ),
  }));
  return <PlayerGrid label={label} cells={cells} shape={4.5} {...TV_PAGE} />;
}
