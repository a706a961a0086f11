// Adds up any number of matches by word and by pupil: one match of a whole class, or a match for each pupil.

import type { ClassReport, Mark, MarkedRound, ReportPupil, ReportWord } from '@parlor/shared/class-report';
import type { MatchPage } from '@parlor/shared/records';
import type { SeatView } from '@parlor/shared/room';

const MAX_WRONG_ANSWERS = 5;

export interface MarkedMatch {
  seats: SeatView[];
  rounds: MarkedRound[];
}

export type ReportHeading = Pick<MatchPage, 'game' | 'settings' | 'language' | 'finishedAt' | 'private'>;

interface Column extends Omit<ReportWord, 'wrong'> {
  /** Who gave each wrong answer. */
  givers: Map<string, Set<Row>>;
}

interface Row extends Omit<ReportPupil, 'marks'> {
  marks: Map<Column, Mark>;
}

/** The same player in several matches is one row, and the same word with the same clue is one column. */
export function buildClassReport(heading: ReportHeading, matches: readonly MarkedMatch[]): ClassReport {
  const columns = new Map<string, Column>();
  const rows = new Map<string | SeatView, Row>();

  for (const match of matches) {
    const pupils = new Map<number, Row>();
    for (const [index, seat] of pupilsOf(match)) {
      const { id, name } = seat;
      // Deleted players have no id, and must not become one pupil.
      const row = getOrAdd(rows, id || seat, () => ({ id, name, points: 0, ...noMark(), marks: new Map() }));
      row.points += seat.points;
      pupils.set(index, row);
    }
    for (const { word, clue, answers } of match.rounds) {
      for (const { seat, solved, wrong } of answers) {
        const row = pupils.get(seat);
        if (!row) continue;
        const column = getOrAdd(columns, `${word}\n${clue}`, () => ({ word, clue, ...noMark(), givers: new Map() }));
        for (const mark of [column, row, getOrAdd(row.marks, column, noMark)]) {
          mark.asked++;
          mark.solved += Number(solved);
          mark.misses += wrong.length;
        }
        for (const text of wrong) getOrAdd(column.givers, text, () => new Set()).add(row);
      }
    }
  }

  const { game, settings, language, finishedAt } = heading;
  const words = [...columns.values()].sort(hardestFirst);
  const { compare } = new Intl.Collator(language, { numeric: true });
  const pupils = [...rows.values()]
    .sort((a, b) => compare(a.name, b.name))
    .map((row) => ({ ...row, marks: words.map((column) => row.marks.get(column) ?? null) }));
  return {
    game,
    settings,
    language,
    finishedAt,
    private: heading.private ?? false,
    words: words.map(withCommonWrongAnswers),
    pupils,
  };
}

/** Those who answered, which may be teams. In a game without words, the people. */
function pupilsOf({ seats, rounds }: MarkedMatch): [number, SeatView][] {
  const answered = new Set(rounds.flatMap(({ answers }) => answers.map(({ seat }) => seat)));
  return [...seats.entries()].filter(
    ([index, seat]) => !seat.bot && !seat.removed && (answered.size > 0 ? answered.has(index) : !seat.isTeam),
  );
}

function hardestFirst(a: Mark, b: Mark): number {
  return a.solved / a.asked - b.solved / b.asked || b.misses / b.asked - a.misses / a.asked;
}

function withCommonWrongAnswers({ givers, ...word }: Column): ReportWord {
  const wrong = [...givers].map(([text, rows]) => ({ text, count: rows.size }));
  // Of equally common ones, a whole word says more than a letter.
  wrong.sort((a, b) => b.count - a.count || b.text.length - a.text.length);
  return { ...word, wrong: wrong.slice(0, MAX_WRONG_ANSWERS) };
}

function noMark(): Mark {
  return { asked: 0, solved: 0, misses: 0 };
}

function getOrAdd<K, V>(map: Map<K, V>, key: K, create: () => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as V;
}
