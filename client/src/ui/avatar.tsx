import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { lookColour, lookShape } from './looks.ts';
import './avatar.css';

/** Any member, seat or standing will do. */
export interface Someone {
  name: string;
  look: number;
  bot?: string | null;
  registered?: boolean;
  away?: boolean;
  left?: boolean;
  team?: number;
  isTeam?: true;
}

const FACES = {
  awake: 'M12.5 14.5v1.5M19.5 14.5v1.5M13.5 20q2.5 2 5 0',
  asleep: 'M10.5 16h3M18.5 16h3M15.5 20.5h1',
  bot: 'M11 14h2v2h-2zM19 14h2v2h-2zM12.5 21h7',
};

/** A team's members wear its colour. */
export function colourOf({ look, team }: Someone): string {
  return lookColour(team ?? look);
}

/** Decoration, of side `--avatar-size`: put the name beside it. */
export function Avatar({ person }: { person: Someone }): VNode {
  const absent = person.away || person.left;
  return (
    <svg class={classes('avatar', absent && 'absent')} viewBox="0 0 32 32" aria-hidden="true">
      <path d={lookShape(person.look)} fill={colourOf(person)} stroke-width="1.25" />
      {(!person.isTeam || person.bot) && (
        <path d={FACES[absent ? 'asleep' : person.bot ? 'bot' : 'awake']} fill="none" stroke-width="2" />
      )}
      {person.team !== undefined && !person.isTeam && (
        <path d={lookShape(person.team)} fill="#fff" stroke-width="3" transform="translate(20 20) scale(.42)" />
      )}
    </svg>
  );
}

export function absence({ left, away }: Someone): string | undefined {
  return left ? t.marks.left : away ? t.marks.away : undefined;
}

/** Avatar, name and marks on one line. A long name is cut short; the marks never are. */
export function PlayerName({ person, you }: { person: Someone; you?: boolean }): VNode {
  const marks = [you && t.marks.you, person.bot && t.marks.bot, absence(person)].filter(Boolean);
  return (
    <span class="player-name">
      <Avatar person={person} />
      <bdi>{person.name}</bdi>
      {person.registered && (
        <span class="registered" role="img" aria-label={t.marks.registered} title={t.registered}>
          <Icon name="check" />
        </span>
      )}
      {marks.length > 0 && <small> {marks.join(', ')}</small>}
    </span>
  );
}
