import { OK } from 'parlor/game';
import type { AllDayProps, VNode } from 'parlor/ui';
import type { Path } from '../board.ts';
import * as t from '../generated/messages.ts';
import * as refusals from '../generated/refusals.ts';
import { shortestWord } from '../rules.ts';
import { Finds, Hunt } from './hunt.tsx';

export function AllDay({ id, puzzle, common, bonus, shown, hint, written, play, ...rest }: AllDayProps): VNode {
  const board = puzzle as string;
  return (
    <div class="boggle-search">
      <Hunt
        {...{ ...rest, id, board }}
        minLength={shortestWord(board)}
        had={[...common, ...bonus, ...shown]}
        hint={hint && { ...hint, path: hint.clue as Path }}
        play={(word) => (play(word) ? OK : refusals.notAWord)}
      >
        <p class="hint">{t.allDayHelp}</p>
        <Finds label={t.allDayFound} found={common.map(written)} shown={shown.map(written)} />
        {bonus.length > 0 && <h2>{t.bonusWords({ count: bonus.length })}</h2>}
        <Finds label={t.bonusWords({ count: bonus.length })} found={bonus.map(written)} shown={[]} />
      </Hunt>
    </div>
  );
}
