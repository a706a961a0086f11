import { common, hasClues } from 'parlor/game';
import { HowTo, type HowToProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { ScrambleTypes } from '../info.ts';
import { GuessRow, TileRow } from './tiles.tsx';

const WORD = [0, 1, 2, 3, 4];
const DEALT = [3, 2, 4, 0, 1];
const WRONG = [0, 3, 2, 1, 4];

const tiles = (order: number[]): string[] => order.map((place) => t.exampleWord.charAt(place));

export function HowToPlay({ settings }: HowToProps<ScrambleTypes>): VNode {
  const recall = hasClues(settings) && settings.recall;
  const clued = recall || (hasClues(settings) && settings.clues !== 'never');
  const picture = (
    <>
      {!recall && <TileRow letters={tiles(DEALT)} />}
      {[WRONG, WORD].map((order, at) => (
        <GuessRow key={at} guess={{ letters: tiles(order), placed: order.map((from, to) => from === to), ms: 0 }} />
      ))}
    </>
  );
  return (
    <HowTo picture={picture} caption={recall ? t.howToRecall : t.howToBuild}>
      {clued && settings.source === 'builtin' && <p>{common.pictureClue}</p>}
      <p>{t.howToGuess}</p>
      <p>
        {!clued && t.howToAnyWord} {settings.together ? common.togetherHint : t.howToScore}
      </p>
      {!recall && <p>{t.howToShuffle}</p>}
    </HowTo>
  );
}
