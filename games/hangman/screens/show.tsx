import type { Seat } from 'parlor/game';
import { type ReviewProps, useMemo, type VNode, WordMeaning, WordReveal } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanTypes } from '../info.ts';
import { shapeOf } from '../rules.ts';
import { boardAfter, solvers } from './history.ts';
import { howItWent, mishaps, overview } from './outcome.ts';
import { Picture } from './picture.tsx';
import { Word } from './word.tsx';
import './show.css';

/** The reveal on a TV: the letters turn over, and the man learns his fate. */
export function Show(props: ReviewProps<HangmanTypes> & { word: string }): VNode {
  const { settings, language, seats, result, progress, word } = props;
  const { review } = result;
  const race = settings.mode === 'race';
  const notes = useMemo(() => seats.map((_, seat) => howItWent(review, seat, race)), [review, seats, race]);
  const [best] = solvers(review);
  const board = boardAfter({ review, settings, language }, (best ?? review.progress[0])?.seat);
  // In a race the TV has shown no letter yet.
  const known = race ? shapeOf(word) : board.mask;

  function answer(part: number): VNode {
    const turned = Math.floor(part * word.length);
    return (
      <div class="hangman-show">
        <Picture kind={settings.picture} allowed={board.allowed} left={board.left} saved={!!best && part === 1} />
        <Word
          mask={word.slice(0, turned) + known.slice(turned)}
          settings={settings}
          letters={word}
          toneAt={() => (part < 1 ? undefined : best ? 'good' : 'bad')}
        />
      </div>
    );
  }
  return (
    <WordReveal
      {...{ seats, result, progress, answer }}
      verdict={overview(props)}
      meaning={review.known ? <WordMeaning review={review} /> : t.unknownWord}
      notice={mishaps(review, seats, null)}
      noteOn={(seat: Seat) => notes[seat] ?? ''}
    />
  );
}
