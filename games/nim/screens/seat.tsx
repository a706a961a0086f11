// A player's own table.

import { notYourTurn } from 'parlor/game';
import {
  announce,
  Button,
  LastSeconds,
  type RoundProps,
  shake,
  sound,
  useEffect,
  useRef,
  useState,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { NimTable, NimTypes } from '../info.ts';
import { checkTake, mostFrom, mover } from '../rules.ts';
import { grab, type Hand, type Places, placesOf, thin } from './hand.ts';
import { Picker } from './picker.tsx';
import { Status, Versus } from './table.tsx';
import { describeRules, describeTake } from './words.ts';

interface OwnTableProps extends RoundProps<NimTypes> {
  table: NimTable;
  onLookAround(): void;
}

interface Picked {
  turn: number;
  hand: Hand | null;
}

export function OwnTable({ match, view, seat, play, table, onLookAround }: OwnTableProps): VNode {
  const { limit } = match.settings;
  const cast = { seats: match.seats, seat };
  const root = useRef<HTMLDivElement>(null);
  // Both are tagged with their turn, so that neither outlives it.
  const [picked, setPicked] = useState<Picked | null>(null);
  const [problem, setProblem] = useState<{ turn: number; text: string } | null>(null);
  const [sending, setSending] = useState(false);
  const { standing, burnt } = useSticks(table, picked);
  const myTurn = table.winner === null && mover(table.seats, table.turn) === seat;
  const hand = myTurn && picked?.turn === table.turn ? picked.hand : null;
  const take = hand && { row: hand.row + 1, take: hand.places.length };

  useEffect(() => {
    root.current?.querySelector<HTMLElement>('.nim-row')?.focus({ preventScroll: true, focusVisible: false });
  }, []);

  useEffect(() => {
    if (!myTurn) return;
    sound('turn');
    vibrate('turn');
  }, [myTurn, table.turn]);

  function complain(text: string): void {
    if (problem?.turn === table.turn && problem.text === text) return;
    setProblem({ turn: table.turn, text });
    announce(text);
    vibrate('refuse');
    shake(root.current?.querySelector('.nim-status'));
  }

  function pick(wanted: Hand | null): void {
    if (sending || table.winner !== null) return;
    if (!myTurn) {
      complain(notYourTurn.message);
      return;
    }
    const next = wanted && grab(standing, wanted, wanted.row, mostFrom(wanted.places.length, limit));
    const refusal = wanted && checkTake(table.rows, limit, { row: wanted.row + 1, take: wanted.places.length });
    if (refusal) complain(refusal.message);
    else setProblem(null);
    if (next?.row === hand?.row && next?.places.join() === hand?.places.join()) return;
    setPicked({ turn: table.turn, hand: next });
    announce(next ? t.picked({ count: next.places.length, row: next.row + 1 }) : t.nonePicked);
    sound('tap');
    vibrate('tap');
  }

  async function confirm(): Promise<void> {
    if (sending) return;
    if (!take) return complain(myTurn ? t.pickFirst : notYourTurn.message);
    setSending(true);
    const answer = await play({ ...take, turn: table.turn }, t.taking({ take: describeTake(take) }));
    setSending(false);
    if (!answer.ok) complain(answer.message);
  }

  const adjust = (by: number) => ({
    'aria-disabled': !take,
    onClick: () => hand && pick(grab(standing, hand, hand.row, hand.places.length + by)),
  });

  return (
    <div class="nim-table" ref={root} data-my-turn={myTurn}>
      <Versus table={table} cast={cast} clock={match.clock} />
      <Picker
        layout={view.layout}
        standing={standing}
        hand={hand}
        burnt={burnt}
        limit={limit}
        active={myTurn}
        onPick={pick}
        onConfirm={confirm}
      />
      <Status
        table={table}
        cast={cast}
        problem={problem?.turn === table.turn ? problem.text : undefined}
        prompt={myTurn ? t.prompt : undefined}
      />
      <div class="nim-controls">
        {table.winner === null ? (
          <>
            <Button icon="minus" aria-label={t.fewer} {...adjust(-1)} />
            <Button kind="primary" aria-disabled={!take} aria-busy={sending} onClick={confirm}>
              {take ? t.takeThese({ take: describeTake(take) }) : t.takeButton}
            </Button>
            <Button icon="plus" aria-label={t.more} {...adjust(1)} />
          </>
        ) : (
          <Button kind="primary" icon="eye" ref={focusOnArrival} onClick={onLookAround}>
            {t.watchOthers}
          </Button>
        )}
        <p class="hint">{describeRules(match.settings)}</p>
      </div>
      {myTurn && table.deadline !== null && <LastSeconds clock={match.clock} until={table.deadline} turn />}
    </div>
  );
}

function focusOnArrival(button: HTMLButtonElement | null): void {
  button?.focus();
}

/** Follows the server's counts, and leaves gaps where this player really took their sticks. */
function useSticks(table: NimTable, picked: Picked | null): { standing: Places; burnt: Hand | null } {
  const seen = useRef({ turn: table.turn, standing: placesOf(table.rows), burnt: null as Hand | null });
  const { turn, standing: before } = seen.current;
  if (turn !== table.turn) {
    const hand = picked?.turn === turn ? picked.hand : null;
    const standing = table.turn > turn ? thin(before, table.rows, hand) : placesOf(table.rows);
    const row = (table.last?.row ?? 0) - 1;
    const places = (before[row] ?? []).filter((place) => !standing[row]?.includes(place));
    seen.current = { turn: table.turn, standing, burnt: { row, places } };
  }
  return seen.current;
}
