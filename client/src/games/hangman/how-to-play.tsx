import { hangmanInfo } from '@parlor/shared/games/hangman/index';
import { CLASSIC_MISSES } from '@parlor/shared/games/hangman/rules';
import * as t from '@parlor/shared/messages/hangman';
import type { VNode } from 'preact';
import { bold } from '../../ui/markup.tsx';
import { HowTo } from '../how-to.tsx';
import { Picture } from './picture.tsx';
import { Word } from './word.tsx';

export function HowToPlay(): VNode {
  const picture = (
    <>
      <Picture kind="gallows" allowed={CLASSIC_MISSES} left={3} saved={false} />
      <Word mask="_e_o_" settings={hangmanInfo.defaults} />
    </>
  );
  return (
    <HowTo picture={picture} caption={t.howToGuess}>
      <p>{t.howToRules({ b: bold })}</p>
      <p>{t.howToModes({ b: bold })}</p>
      <p>{t.howToExtras({ b: bold })}</p>
    </HowTo>
  );
}
