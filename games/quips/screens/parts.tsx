import { type SeatView, withName } from 'parlor/game';
import { Icon, Names, PraiseOnly, RoomWord, useContext, type VNode, WrittenText } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Prompt, Quip } from '../info.ts';

export function wordsOf({ text, about }: Prompt, seats: readonly SeatView[]): string {
  return about === undefined ? text : withName(text, seats[about]?.name ?? '');
}

export function PromptText({ prompt, seats }: { prompt: Prompt; seats: readonly SeatView[] }): VNode {
  const words = wordsOf(prompt, seats);
  return (
    <span class="quips-prompt" style={{ '--length': words.length }}>
      <RoomWord word={words} />
    </span>
  );
}

/** Answers with their authors and what they got. */
export function QuipCards({ quips, seats }: { quips: readonly Quip[]; seats: readonly SeatView[] }): VNode {
  const praiseOnly = useContext(PraiseOnly);
  return (
    <ul class="quips-cards" data-count={quips.length}>
      {quips.map(({ item, text, seat, borrowed, votes, won, points }) => (
        <li key={item} data-won={won}>
          <p class="quips-text" style={{ '--length': text?.length ?? 0 }}>
            <WrittenText text={text} />
          </p>
          <p class="quips-credit">
            {won && <Icon name="crown" />}
            {(won || !praiseOnly) && <Names of={[seat]} seats={seats} />}
            <span>
              {t.votes({ count: votes })}
              {borrowed && !seats[seat]?.bot && ` · ${t.borrowed}`}
            </span>
            <b>+{points}</b>
          </p>
        </li>
      ))}
    </ul>
  );
}
