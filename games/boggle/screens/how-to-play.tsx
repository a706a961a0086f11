import { HowTo, type HowToProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BoggleTypes } from '../info.ts';
import { scoringFor } from '../limits.ts';
import { Board } from './board.tsx';
import './how-to-play.css';

const PATH = [0, 1, 6, 7];
const BOARD = [...'plonetaydrisqemc'].map((letter, die) => t.exampleWord[PATH.indexOf(die)] ?? letter).join('');

export function HowToPlay({ settings, players }: HowToProps<BoggleTypes>): VNode {
  const shortest = settings.size - 1;
  const scoring = scoringFor(settings.scoring, players);
  return (
    <HowTo
      picture={<Board board={BOARD} path={PATH} />}
      caption={t.howToFind({ word: <b>{t.exampleWord.toUpperCase()}</b> })}
    >
      <p>{t.howToEnter({ shortest })}</p>
      <table class="boggle-points">
        <tbody>
          <tr>
            <th scope="row">{t.letters}</th>
            {[shortest === 3 ? '3–4' : '4', '5', '6', '7', '8+'].map((letters) => (
              <td key={letters}>{letters}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">{t.points}</th>
            {[1, 2, 3, 5, 11].map((points) => (
              <td key={points}>{points}</td>
            ))}
          </tr>
        </tbody>
      </table>
      {(players > 1 || scoring === 'together') && <p>{t.howToScoring[scoring]}</p>}
    </HowTo>
  );
}
