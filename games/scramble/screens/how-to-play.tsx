import { HowTo, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { GuessRow, TileRow } from './tiles.tsx';

const WORD = [0, 1, 2, 3, 4];
const DEALT = [3, 2, 4, 0, 1];
const WRONG = [0, 3, 2, 1, 4];

const tiles = (order: number[]): string[] => order.map((place) => t.exampleWord.charAt(place));

export function HowToPlay(): VNode {
  const picture = (
    <>
      <TileRow letters={tiles(DEALT)} />
      {[WRONG, WORD].map((order, at) => (
        <GuessRow key={at} guess={{ letters: tiles(order), placed: order.map((from, to) => from === to), ms: 0 }} />
      ))}
    </>
  );
  return (
    <HowTo picture={picture} caption={t.howToBuild}>
      <p>{t.howToGuess}</p>
      <p>{t.howToScore}</p>
      <p>{t.howToShuffle}</p>
    </HowTo>
  );
}
