// What the games in which people write share: who is ready, who wrote what, and the host's hand in it.

import type { Seat, Written } from '@parlor/shared/game';
import * as common from '@parlor/shared/messages/games';
import * as t from '@parlor/shared/messages/writing';
import type { MatchView, Person, SeatView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { act } from '../member/act.ts';
import { state } from '../page/session.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { PlayerGrid } from '../ui/player-grid.tsx';
import { StrikeButton } from './strike.tsx';
import { RoomWord } from './word-language.tsx';
import './stage-parts.css';

interface Progress {
  seat: Seat;
  done: boolean;
  /** In place of "Thinking…". */
  note?: string;
}

export function ReadyGrid({ players, seats }: { players: readonly Progress[]; seats: readonly SeatView[] }): VNode {
  const cells = players.map(({ seat, done, note }) => ({
    key: seat,
    content: (
      <div class="player-card ready-card" data-state={done ? 'done' : undefined}>
        <span class="player-name">
          <Avatar person={seats[seat] as SeatView} />
          <bdi>{seats[seat]?.name}</bdi>
        </span>
        <b>
          {done && <Icon name="check" />} {done ? t.done : (note ?? t.busy)}
        </b>
      </div>
    ),
  }));
  return <PlayerGrid label={common.players} cells={cells} shape={2.4} />;
}

export function WrittenText({ text }: Pick<Written, 'text'>): VNode {
  return text === null ? <i>{t.struck}</i> : <RoomWord word={text} />;
}

interface NamesProps {
  of: readonly Seat[];
  seats: readonly (Person & Pick<SeatView, 'removed'>)[];
  /** The others are counted. */
  most?: number;
}

export function Names({ of, seats, most = Infinity }: NamesProps): VNode {
  // All whom a private room does not name share one seat.
  const people = [...new Set(of)].flatMap((seat) => (seats[seat]?.removed ? [] : (seats[seat] ?? [])));
  const more = Math.max(0, people.length - most) + of.length - new Set(of).size;
  return (
    <span class="names">
      {people.slice(0, most).map((person, at) => (
        <span class="player-name" key={at} style={{ '--at': at }}>
          <Avatar person={person} />
          <bdi>{person.name}</bdi>{' '}
        </span>
      ))}
      {more > 0 && <span class="muted">{t.more({ count: more })}</span>}
    </span>
  );
}

interface StageBarProps {
  match: MatchView;
  stage: number;
  /** None in a stage that waits for nobody. */
  players?: readonly Pick<Progress, 'done'>[];
  /** How far things are, in a stage where nobody gets ready. */
  note?: string;
  /** What the host may strike. */
  items?: readonly Written[];
}

/** How many are ready. Whoever is in charge can also stop waiting and strike, even in a window that shows the TV. */
export function StageBar({ match, stage, players = [], note, items = [] }: StageBarProps): VNode {
  const { room, you } = state.value;
  const inCharge = you && (you.id === room?.hostId || you.id === room?.standInId);
  return (
    <div class="stage-bar">
      {note && <span class="muted">{note}</span>}
      {players.length > 0 && (
        <span class="muted">{t.ready({ done: players.filter(({ done }) => done).length, count: players.length })}</span>
      )}
      {inCharge && <StrikeButton match={match} items={items} />}
      {inCharge && (
        <Button key={stage} kind="quiet" onClick={() => act({ type: 'endStage', round: match.round, stage })}>
          {t.moveOn}
        </Button>
      )}
    </div>
  );
}
