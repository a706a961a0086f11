// Teams are numbered from 0. Wherever a person can stand, in a seat or on a night's table, so can a team.

import type { Person, SeatView } from './room.ts';

export const TEAMS = [
  { name: 'Team Red', colour: 'red', shape: 'circle' },
  { name: 'Team Blue', colour: 'blue', shape: 'square' },
  { name: 'Team Yellow', colour: 'yellow', shape: 'triangle' },
  { name: 'Team Green', colour: 'green', shape: 'diamond' },
  { name: 'Team Purple', colour: 'purple', shape: 'star' },
  { name: 'Team Pink', colour: 'pink', shape: 'heart' },
] as const;

export const UNNAMED_ID = 'unnamed:';

/** Far past any player's, and drawn in the colours and shapes above. */
const FIRST_LOOK = 1000;

export function teamPerson(team: number): Person {
  const name = TEAMS[team]?.name ?? '';
  return { id: `team-${team}`, name, look: FIRST_LOOK + team, bot: null, registered: false, team, isTeam: true };
}

/** Fair between teams of unequal size. To one decimal place. */
export function averageOf(points: readonly number[]): number {
  return Math.round((10 * points.reduce((sum, each) => sum + each, 0)) / Math.max(1, points.length)) / 10;
}

/** Whether a seat belongs in a table of teams or, without `ofTeams`, of people. */
export function isListed(seat: SeatView, ofTeams: boolean): boolean {
  return !seat.removed && !seat.hidden && (seat.isTeam ?? false) === ofTeams;
}

/** Without the seats that a private room adds for those whom it does not name. */
export function peopleIn({ seats }: { seats: readonly SeatView[] }): SeatView[] {
  return seats.filter(({ id }) => !id.startsWith(UNNAMED_ID));
}

export function hasTeams(seats: readonly SeatView[]): boolean {
  return seats.some(({ isTeam }) => isTeam);
}
