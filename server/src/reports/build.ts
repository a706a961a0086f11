// Adds up any number of matches by word and by pupil: one match of a whole class, or a match for each pupil.

import {
  type ClassReport,
  canAccept,
  EVERYONE,
  type Mark,
  type MarkedRound,
  type ReportPupil,
  type ReportWord,
  type WrongAnswer,
} from '@parlor/shared/class-report';
import { foldingOf } from '@parlor/shared/games/folding';
import { markAnswer } from '@parlor/shared/games/marking';
import { nameKey } from '@parlor/shared/name';
import type { MatchPage } from '@parlor/shared/records';
import type { SeatView } from '@parlor/shared/room';
import { inSlices } from '../clock.ts';
import type { Marking } from '../records/documents.ts';
import { mapInSteps, type Steps } from '../steps.ts';
import { acceptedFor, markAgain } from './accepted.ts';

const MAX_WRONG_ANSWERS = 5;
const MAX_RARER_ANSWERS = 95;

export interface MarkedMatch {
  seats: SeatView[];
  rounds: MarkedRound[];
  /** Of homework: how many words were set. */
  set?: number;
}

export type ReportHeading = Pick<MatchPage, 'game' | 'settings' | 'language' | 'finishedAt' | 'private'> & Marking;

interface Column extends Omit<ReportWord, 'wrong'> {
  /** Who gave each wrong answer, however they spelled what does not count. */
  givers: Map<string, { text: string; rows: Set<Row> }>;
}

interface Row extends Omit<ReportPupil, 'marks'> {
  marks: Map<Column, Mark>;
}

/** The same player in several matches is one row, and the same word with the same clue is one column. */
export function buildClassReport(heading: ReportHeading, matches: readonly MarkedMatch[]): Promise<ClassReport> {
  return inSlices(addUp(heading, matches));
}

function* addUp(heading: ReportHeading, matches: readonly MarkedMatch[]): Steps<ClassReport> {
  const columns = new Map<string, Column>();
  const rows = new Map<string | SeatView, Row>();
  const everyone: Row = { ...newRow({ id: '', name: EVERYONE }), shared: true };
  const { plain } = foldingOf(heading.language, heading.settings);

  for (const match of matches) {
    const pupils = new Map<number, Row>();
    for (const [index, seat] of pupilsOf(match)) {
      // Deleted players have no id, and must not become one pupil.
      const row = getOrAdd(rows, seat.id || seat, () => newRow(seat));
      row.points += seat.points;
      pupils.set(index, row);
    }
    for (const round of match.rounds) {
      yield;
      const { shared, answers, ...asked } = markAgain(round, heading);
      const given = answers.flatMap(({ seat, ...answer }) =>
        pupils.has(seat) ? { row: pupils.get(seat) as Row, ...answer } : [],
      );
      if (given.length === 0) continue;
      const column = getOrAdd(columns, `${asked.word}\n${asked.clue}`, () => ({
        ...asked,
        ...noMark(),
        givers: new Map(),
      }));
      const together = {
        row: everyone,
        solved: given.some(({ solved }) => solved),
        wrong: given.flatMap(({ wrong }) => wrong),
      };
      for (const { row, solved, wrong } of shared && match.seats.length > 1 ? [together] : given) {
        for (const mark of [column, row, getOrAdd(row.marks, column, noMark)]) {
          mark.asked++;
          mark.solved += Number(solved);
          mark.misses += wrong.length;
        }
      }
      // The answers of a deleted player are counted, but their text is gone.
      for (const { row, wrong } of given) {
        for (const text of wrong.filter(Boolean))
          getOrAdd(column.givers, plain(text), () => ({ text, rows: new Set<Row>() })).rows.add(row);
      }
    }
    const { set, rounds } = match;
    for (const row of set ? pupils.values() : []) {
      Object.assign(row, { asked: set }, rounds.length < Number(set) && { unfinished: true });
    }
  }

  const { game, settings, language, finishedAt } = heading;
  const words = [...columns.values()].sort(hardestFirst);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const named = withDistinctNames([...rows.values()]).sort((a, b) => compare(a.name, b.name));
  const pupils = yield* mapInSteps([...(everyone.asked > 0 ? [everyone] : []), ...named], (row) => ({
    ...row,
    marks: words.map((column) => row.marks.get(column) ?? null),
  }));
  return {
    game,
    settings,
    language,
    finishedAt,
    private: heading.private ?? false,
    words: yield* mapInSteps(words, (column) => withWrongAnswers(column, heading)),
    pupils,
  };
}

/** Namesakes are numbered in the order given. */
export function withDistinctNames<T extends { name: string }>(people: T[]): T[] {
  const taken = new Set(people.map(({ name }) => nameKey(name)));
  const counts = new Map<string, number>();
  return people.map((person) => {
    const key = nameKey(person.name);
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && taken.has(`${key} ${count}`)) count++;
    counts.set(key, count);
    return count > 1 ? { ...person, name: `${person.name} ${count}` } : person;
  });
}

/** The people, or the teams if it was they who answered. */
function pupilsOf({ seats, rounds }: MarkedMatch): [number, SeatView][] {
  const byTeams = rounds.some(({ answers }) => answers.some(({ seat }) => seats[seat]?.isTeam));
  return [...seats.entries()].filter(([, seat]) => !seat.bot && !seat.removed && (seat.isTeam ?? false) === byTeams);
}

function newRow({ id, name }: Pick<SeatView, 'id' | 'name'>): Row {
  return { id, name, points: 0, ...noMark(), marks: new Map() };
}

function hardestFirst(a: Mark, b: Mark): number {
  return a.solved / a.asked - b.solved / b.asked || b.misses / b.asked - a.misses / a.asked;
}

function withWrongAnswers({ givers, ...word }: Column, heading: ReportHeading): ReportWord {
  const wrong = [...givers.values()].map(({ text, rows }) => ({ text, count: rows.size }));
  // Of equally common ones, a whole word says more than a letter.
  wrong.sort((a, b) => b.count - a.count || b.text.length - a.text.length);
  const isAnswer = ({ text }: WrongAnswer): boolean => !word.picked && canAccept(text);
  const withSlip = (answer: WrongAnswer): WrongAnswer => {
    const slip = isAnswer(answer) && markAnswer(answer.text, word, heading.language, heading.settings).slip;
    return slip ? { ...answer, slip } : answer;
  };
  const rarer = wrong.slice(MAX_WRONG_ANSWERS).filter(isAnswer).slice(0, MAX_RARER_ANSWERS).map(withSlip);
  const accepted = acceptedFor(word, heading.accepted);
  return {
    ...word,
    wrong: wrong.slice(0, MAX_WRONG_ANSWERS).map(withSlip),
    ...(rarer.length > 0 && { rarer }),
    ...(accepted.length > 0 && { accepted }),
  };
}

function noMark(): Mark {
  return { asked: 0, solved: 0, misses: 0 };
}

function getOrAdd<K, V>(map: Map<K, V>, key: K, create: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as V;
}
