import { common, type SeatView } from 'parlor/game';
import {
  Avatar,
  Icon,
  PlayerGrid,
  PraiseOnly,
  shake,
  Tile,
  useContext,
  useEffect,
  useRef,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Progress } from '../info.ts';
import './field.css';

const STATES = { guessing: undefined, solved: 'done', out: 'out' };

/** Everyone's guesses as they are spent, without a letter of them. */
export function Field({ players, seats }: { players: readonly Progress[]; seats: readonly SeatView[] }): VNode {
  const praiseOnly = useContext(PraiseOnly);
  const named = players.filter(({ status }) => !praiseOnly || status === 'solved');
  const cells = named.map((player) => ({
    key: player.seat,
    content: (
      <Guesser {...player} {...(praiseOnly && { used: 1, allowed: 1 })} person={seats[player.seat] as SeatView} />
    ),
  }));
  return <PlayerGrid label={common.players} cells={cells} shape={1.5} />;
}

function Guesser({ person, status, used, allowed }: Progress & { person: SeatView }): VNode {
  const card = useRef<HTMLDivElement>(null);
  const wrong = status === 'solved' ? used - 1 : used;
  useEffect(() => {
    if (wrong > 0) shake(card.current);
  }, [wrong]);
  const left = t.guessesLeft({ count: allowed - used });
  const label =
    status === 'guessing' ? left : status === 'solved' ? common.solved : person.left ? common.left : common.out;
  return (
    <div class="player-card scramble-guesser" data-state={STATES[status]} ref={card}>
      <span class="player-name">
        <Avatar person={person} />
        <bdi>{person.name}</bdi>
      </span>
      <span class="scramble-spent" role="img" aria-label={label} style={{ '--tries': allowed }}>
        {Array.from({ length: allowed }, (_, at) => (
          <Tile key={`${at} ${at < used}`} tone={at < wrong ? 'bad' : at < used ? 'good' : 'empty'}>
            {at < used && <Icon name={at < wrong ? 'close' : 'check'} />}
          </Tile>
        ))}
      </span>
      <b aria-hidden="true">{label}</b>
    </div>
  );
}
