import type { ChallengePage, Rival, Run } from '@parlor/shared/challenge';
import * as t from '@parlor/shared/messages/challenges';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameInfo } from '../page/game-infos.ts';
import { shownName } from '../page/given-names.ts';
import { Select } from '../ui/fields.tsx';
import { useAnswer } from '../ui/use-answer.ts';

interface Row {
  word: string;
  /** Null for a word that they did not get. */
  points: (number | null)[];
  accepted: boolean[];
}

/** In the order of the rounds, and within one the best words first. */
function rowsOf(players: Run[][]): Row[] {
  const rounds = Math.max(...players.map((runs) => runs.length));
  return Array.from({ length: rounds }, (_, round) => {
    const found = players.map((runs) => new Map(runs[round]?.words.map(({ word, points }) => [word, points])));
    const accepted = players.map((runs) => runs[round]?.words[0]?.accepted ?? false);
    const words = [...new Set(found.flatMap((each) => [...each.keys()]))];
    words.sort((a, b) => b.length - a.length || a.localeCompare(b));
    return words.map((word) => ({ word, points: found.map((each) => each.get(word) || null), accepted }));
  }).flat();
}

/** The reader's words beside those of one other player, whom they may pick. */
export function Comparison({ page, you }: { page: ChallengePage; you: Rival }): VNode | null {
  const others = new Map([...page.rivals, ...page.standings].map((each) => [each.id, each]));
  others.delete(you.id);
  const [picked, setPicked] = useState<string>();
  const id = picked ?? page.rivals[0]?.id;
  const known = page.rivals.find((each) => each.id === id);
  const { answer } = useAnswer<ChallengePage>(id && !known ? `challenges/${page.challenge.id}?rival=${id}` : null);
  const rival = known ?? (answer?.ok ? answer.rivals.find((each) => each.id === id) : undefined);
  const players = rival ? [you, rival] : [you];
  const rows = rowsOf(players.map(({ runs }) => runs));
  // Alone, one round's words are all in its review.
  if ((rows.length === 0 && others.size < 2) || (others.size === 0 && page.challenge.rounds === 1)) return null;
  if (gameInfo(page.challenge.game)?.challenges === 'position') return null;
  return (
    <section class="card stack">
      <h2>{t.wordByWord}</h2>
      {others.size > 1 && (
        <Select
          label={t.compareWith}
          value={id}
          options={[...others.values()].map((each) => ({ value: each.id, label: shownName(each) }))}
          onChange={setPicked}
        />
      )}
      <table class="records-table challenge-words" aria-label={t.wordByWord}>
        <thead>
          <tr>
            <th class="who">{t.word}</th>
            <th>{t.you}</th>
            {rival && (
              <th>
                <bdi>{shownName(rival)}</bdi>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ word, points, accepted }, row) => (
            <tr key={row}>
              <th class="who" scope="row" lang={page.challenge.language} translate={false}>
                {word}
              </th>
              {points.map((own, column) => (
                <td key={column} data-ahead={(own ?? 0) > (points[1 - column] ?? 0) || undefined}>
                  {own ?? (accepted[column] ? t.accepted : '–')}
                </td>
              ))}
            </tr>
          ))}
          <tr>
            <th class="who" scope="row">
              {t.total}
            </th>
            {players.map((each) => (
              <td key={each.id} class="main">
                {each.points}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </section>
  );
}
