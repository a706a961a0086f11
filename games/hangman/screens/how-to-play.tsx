import { common, hasClues } from 'parlor/game';
import { HowTo, type HowToProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { type HangmanTypes, info } from '../info.ts';
import { CLASSIC_MISSES } from '../rules.ts';
import { Picture } from './picture.tsx';
import { Word } from './word.tsx';

export function HowToPlay({ settings }: HowToProps<HangmanTypes>): VNode {
  const { rules, mode, source, clues, evil, together } = settings;
  const picture = (
    <>
      <Picture kind={settings.picture} allowed={CLASSIC_MISSES} left={3} saved={false} />
      <Word mask="_e_o_" settings={info.defaults} />
    </>
  );
  return (
    <HowTo picture={picture} caption={t.howToGuess}>
      {source === 'builtin' && hasClues(settings) && clues !== 'never' && !evil && <p>{common.pictureClue}</p>}
      <p>{t.howTo[rules]}</p>
      {(!together || mode === 'turns') && <p>{t.howTo[mode]}</p>}
      {together && <p>{common.togetherHint}</p>}
      {source === 'player' && <p>{t.howTo.setter}</p>}
      {evil && <p>{t.howTo.evil}</p>}
    </HowTo>
  );
}
