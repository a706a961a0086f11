import { bold, HowTo, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { info } from '../info.ts';
import { CLASSIC_MISSES } from '../rules.ts';
import { Picture } from './picture.tsx';
import { Word } from './word.tsx';

export function HowToPlay(): VNode {
  const picture = (
    <>
      <Picture kind="gallows" allowed={CLASSIC_MISSES} left={3} saved={false} />
      <Word mask="_e_o_" settings={info.defaults} />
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
