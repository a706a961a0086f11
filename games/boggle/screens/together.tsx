// Co-operative Boggle: how far the one list has come towards its three targets, and the words on it.

import type { SeatView } from 'parlor/game';
import {
  announce,
  colourOf,
  Icon,
  sound,
  useEffect,
  useLayoutEffect,
  useRef,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Find } from '../info.ts';
import { starsFor } from '../rules.ts';
import './together.css';

export function howFar(points: number, targets: readonly number[]): string {
  const stars = starsFor(points, targets);
  const next = targets[stars];
  return next === undefined ? t.allStars({ points }) : t.towards({ points, stars, missing: next - points });
}

export function Targets({ points, targets }: { points: number; targets: readonly number[] }): VNode {
  const stars = starsFor(points, targets);
  const before = useRef(stars);
  useEffect(() => {
    if (stars > before.current) {
      announce(t.star({ stars }));
      sound('win');
    }
    before.current = stars;
  }, [stars]);
  return (
    <div class="boggle-targets" role="img" aria-label={howFar(points, targets)}>
      {targets.map((target, index) => {
        const from = targets[index - 1] ?? 0;
        const share = Math.min(1, Math.max(0, (points - from) / (target - from)));
        return (
          <span key={target} data-reached={share === 1} style={{ '--share': share }}>
            <Icon name="star" /> {target}
          </span>
        );
      })}
    </div>
  );
}

/** Fills up as words are found, each in its finder's colour. The words shrink to make room, and then the oldest go. */
export function Wall({ finds, seats }: { finds: readonly Find[]; seats: readonly SeatView[] }): VNode {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [finds.length]);
  const size = finds.length < 30 ? 'few' : finds.length < 70 ? 'many' : 'crowd';
  return (
    <ul class="boggle-wall" aria-label={t.ourWords} lang={useWordLanguage()} data-size={size} ref={list}>
      {finds.map(({ seat, word }, index) => (
        <li key={index} translate={false} style={{ background: seats[seat] && colourOf(seats[seat]) }}>
          {word}
        </li>
      ))}
    </ul>
  );
}
