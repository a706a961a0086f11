import { classes, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Board, HangmanSettings } from '../info.ts';
import { HIDDEN } from '../rules.ts';
import { Picture } from './picture.tsx';
import { Cased } from './word.tsx';
import './scene.css';

const MISSES_LISTED = 12;

interface SceneProps {
  board: Board;
  settings: HangmanSettings;
  /** The reader's own misses that will not count against the table. */
  spare?: number;
}

/** The picture, beside the misses left and those made. */
export function Scene({ board, settings, spare = 0 }: SceneProps): VNode {
  const { allowed, left } = board;
  const misses = board.guesses.filter(({ hit, text }) => !hit && text !== '').slice(-MISSES_LISTED);
  return (
    <div class="hangman-scene">
      <Picture kind={settings.picture} allowed={allowed} left={left} saved={!board.mask.includes(HIDDEN)} />
      <div class="hangman-tally">
        <p class={classes('hangman-left', left <= 1 && 'last')}>
          {t.missesFigure({ figure: <b key={left}>{left}</b>, count: left })}
        </p>
        {spare > 0 && <p class="chip">{t.spare({ count: spare })}</p>}
        {misses.length > 0 && (
          <ul class="hangman-misses" aria-label={t.misses}>
            {misses.map(({ text, at }) => (
              <li key={`${at} ${text}`}>
                <Cased text={text} settings={settings} />
              </li>
            ))}
          </ul>
        )}
        {settings.evil && <p class="chip hangman-evil">{t.evilChip}</p>}
      </div>
    </div>
  );
}
