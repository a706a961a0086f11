import type { SeatView } from 'parlor/game';
import {
  announce,
  ordinal,
  type ReplayProps,
  type ReviewProps,
  StagedReveal,
  sound,
  useEffect,
  type VNode,
  WrittenText,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { QuipsReview, QuipsTypes } from '../info.ts';
import { countdownOf, pointsOf, quipsIn } from '../rules.ts';
import { PromptText, QuipCards } from './parts.tsx';

export function Review(props: ReviewProps<QuipsTypes>): VNode {
  const { result, seats, progress, tv } = props;
  if (tv || progress < 1) return <Countdown {...props} />;
  return <Sheet prompts={result.review.prompts} seats={seats} />;
}

/** Each step unmasks one more prompt's answers. */
export function Replay({ review: { prompts }, seats, step }: ReplayProps<QuipsTypes>): VNode {
  const first = prompts[0];
  if (step > 0 || !first) return <Sheet prompts={prompts.slice(step - 1, step)} seats={seats} />;
  return (
    <section class="quips-sheet">
      <h3>
        <PromptText prompt={first.prompt} seats={seats} />
      </h3>
      {first.quips
        .toSorted((a, b) => a.item - b.item)
        .map(({ item, text }) => (
          <p key={item} class="written-card">
            <WrittenText text={text} />
          </p>
        ))}
    </section>
  );
}

function Sheet({ prompts, seats }: { prompts: QuipsReview['prompts']; seats: SeatView[] }): VNode {
  return (
    <div class="stack">
      {prompts.length === 0 && <p class="muted">{t.nobody}</p>}
      {prompts.map(({ prompt, quips }, at) => (
        <section class="quips-sheet" key={at}>
          <h3>
            <PromptText prompt={prompt} seats={seats} />
          </h3>
          <QuipCards quips={quips} seats={seats} />
        </section>
      ))}
    </div>
  );
}

/** Everything here follows from `progress`, so every screen shows the same moment. */
function Countdown({ result, seats, progress, tv }: ReviewProps<QuipsTypes>): VNode {
  const { review } = result;
  const all = quipsIn(review);
  const places = countdownOf(review);
  const at = Math.min(places.length - 1, Math.floor(progress * places.length));
  const { prompt, quip } = places[at] ?? {};
  const isBest = at === places.length - 1;
  useEffect(() => {
    sound(isBest ? 'win' : 'turn');
    if (quip?.text) announce(`${quip.text}: ${t.votes({ count: quip.votes })}`);
  }, [at]);

  const piece =
    prompt && quip ? (
      <div class="quips-show">
        <h2>
          <PromptText prompt={prompt} seats={seats} />
        </h2>
        <p class="chip">
          {review.last ? ordinal(1 + all.filter(({ points }) => points > quip.points).length) : t.bestOfRound}
        </p>
        <QuipCards quips={[quip]} seats={seats} />
      </div>
    ) : (
      <p class="muted">{t.nobody}</p>
    );
  if (!tv) return piece;
  const toCome = places.slice(at + 1).map((place) => place.quip);
  const landed = pointsOf(all.filter((each) => !toCome.includes(each)));
  return (
    <StagedReveal
      {...{ seats, result, piece, landed }}
      roomy
      lit={quip?.won ? quip.seat : undefined}
      held={progress < 1}
    />
  );
}
