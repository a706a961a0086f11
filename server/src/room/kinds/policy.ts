// What kind of room this is, and what follows from that. Rules ask the policy, and never how the room came about.

import type { Room } from '../state.ts';

export type RoomKind = 'party' | 'listed' | 'waiting' | 'paired' | 'attempt' | 'homework' | 'lesson';

export interface Policy {
  /** Its people owe each other nothing: it starts by itself, outlives its host, and shows no host's list or rude word. */
  hasStrangers: boolean;
  /** Where strangers can find it. */
  advertised: 'rooms' | 'queue' | null;
  /** One person plays a given deal. Nothing about it can be changed, and it moves no record. */
  isFixed: boolean;
  /** A match that everyone has dropped out of waits for them, where another would end after some hours. */
  outlastsAbsence: boolean;
  /** It is a class's: always private, and only for its pupils and its teachers. */
  pupilsOnly: boolean;
}

const PARTY: Policy = {
  hasStrangers: false,
  advertised: null,
  isFixed: false,
  outlastsAbsence: false,
  pupilsOnly: false,
};

const POLICIES: Record<RoomKind, Policy> = {
  party: PARTY,
  listed: { ...PARTY, hasStrangers: true, advertised: 'rooms' },
  waiting: { ...PARTY, hasStrangers: true, advertised: 'queue' },
  paired: { ...PARTY, hasStrangers: true },
  attempt: { ...PARTY, isFixed: true },
  homework: { ...PARTY, isFixed: true, outlastsAbsence: true },
  lesson: { ...PARTY, pupilsOnly: true },
};

type Marks = Pick<Room, 'attempt' | 'pairing' | 'options' | 'group'>;

export function kindOf({ attempt, pairing, options, group }: Marks): RoomKind {
  if (group?.teachers) return 'lesson';
  if (attempt) return attempt.waitsUntil === undefined ? 'attempt' : 'homework';
  if (pairing === 'waiting') return 'waiting';
  return options.listed ? 'listed' : pairing ? 'paired' : 'party';
}

export function policyOf(room: Marks): Policy {
  return POLICIES[kindOf(room)];
}
