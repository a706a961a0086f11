// A finished board as one reader had it.

import type { ReviewProps } from 'parlor/ui';
import type { BoggleTypes } from '../info.ts';
import { shortestWord } from '../rules.ts';
import { commonWords, listedWords } from '../study.ts';

export interface Reader {
  played: boolean;
  /** Whether `words` are those of a team, or of everyone together. */
  sharesList: boolean;
  words: string[];
  minLength: number;
  /** The words that they could have played. */
  all: string[];
  common: string[] | null;
}

type Told = Pick<ReviewProps<BoggleTypes>, 'result' | 'seats' | 'seat'>;

export function readerOf({ result: { review }, seats, seat }: Told): Reader {
  const played = review.sheets.some((sheet) => sheet.seat === seat);
  const person = played && seat !== null ? seats[seat] : undefined;
  const isTeammate = (other: number): boolean => person?.team !== undefined && seats[other]?.team === person.team;
  const sheets = review.sheets.filter(
    (each) => played && (each.seat === seat || review.targets || isTeammate(each.seat)),
  );
  const sharesList = sheets.length > 1;
  const minLength = shortestWord(review.board) + (sharesList ? 0 : (person?.handicap.longerWords ?? 0));
  const allowed = (word: string): boolean => word.length >= minLength;
  const words = sheets.flatMap((sheet) => sheet.words);
  const common = commonWords(review)?.filter(allowed) ?? null;
  return { played, sharesList, words, minLength, all: listedWords(review).filter(allowed), common };
}
