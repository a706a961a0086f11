import { type Answer, figures, isMasked } from 'parlor/game';
import {
  type ComponentChildren,
  fetchDefinition,
  LookUp,
  listNames,
  RoomWord,
  useEffect,
  useState,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import { findPath } from '../board.ts';
import * as t from '../generated/messages.ts';
import type { BoggleReview } from '../info.ts';
import { earned, pointsFor } from '../rules.ts';
import { Board } from './board.tsx';
import { spellingOf } from './results.ts';
import { BigWord } from './show.tsx';

/** The only one that the server has definitions in. */
const DEFINED_LANGUAGE = 'en';

/** Asked for one at a time: a board's hundreds of definitions would dwarf the rest of its review. */
function Definition({ review, word }: { review: BoggleReview; word: string }): ComponentChildren {
  const { best } = review;
  const defined = useWordLanguage() === DEFINED_LANGUAGE;
  const asks = defined && word !== best?.word && !isMasked(word);
  const [answer, setAnswer] = useState<Answer<{ definition: string | null }>>();
  useEffect(() => {
    if (asks) void fetchDefinition(word).then(setAnswer);
  }, []);

  if (isMasked(word)) return t.masked;
  if (asks && !answer?.ok) return answer?.message;
  const definition = answer?.ok ? answer.definition : word === best?.word && best.definition;
  if (definition) return <RoomWord word={definition} />;
  return (
    <>
      {defined && t.noDefinition} <LookUp word={spellingOf(review, word)} />
    </>
  );
}

interface InspectorProps {
  review: BoggleReview;
  word: string | undefined;
  /** Of those who found it. */
  names: string[];
}

/** One word's path and meaning. It stays in view while the lists scroll. */
export function Inspector({ review, word, names }: InspectorProps): VNode {
  const missed = word === review.best?.word ? t.bestMissed : t.nobodyFound;
  const points = word && (names.length > 0 ? earned(word, names.length, review.scoring) : pointsFor(word));
  return (
    <div class="boggle-inspector">
      <Board board={review.board} path={(word && findPath(review.board, word)) || []} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section aria-label={t.meaning} aria-live="polite" tabIndex={0}>
        {word && (
          <>
            <BigWord
              word={spellingOf(review, word)}
              points={points ? figures.points({ count: points }) : t.cancelled}
            />
            <p class="boggle-finders">{names.length > 0 ? t.foundBy({ names: listNames(names, 6) }) : missed}</p>
            <p class="boggle-meaning">
              <Definition key={word} review={review} word={word} />
            </p>
          </>
        )}
      </section>
    </div>
  );
}
