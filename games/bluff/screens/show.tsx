// The unmasking. Everything here follows from `progress`, so every screen shows the same moment.

import { formatList, type SeatView, writing } from 'parlor/game';
import {
  announce,
  bold,
  Icon,
  Names,
  PraiseOnly,
  type ReviewProps,
  StagedReveal,
  sound,
  useContext,
  useEffect,
  useMemo,
  type VNode,
  WrittenText,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { favourite as favouriteTitle } from '../generated/messages.ts';
import type { BluffTypes, Meaning } from '../info.ts';
import { planReveal, type Scene } from '../reveal.ts';
import { bluffGains, favouritesOf, POINTS, sumGains, truthGains } from '../rules.ts';
import { Headword } from './word.tsx';
import './show.css';

const MOST = { pickers: 9, authors: 3, rest: 4 };

/** How much of a scene is out. */
type Beat = 'waiting' | 'text' | 'pickers' | 'authors';

export function Show({ result, seats, progress, tv }: ReviewProps<BluffTypes>): VNode {
  const { review } = result;
  const scenes = useMemo(() => planReveal(review), [review]);
  const last = scenes.at(-1) as Scene;
  const now = progress * last.end;
  const scene = scenes.find(({ end }) => now < end) ?? last;
  const beat = beatAt(scene, now);
  const meaning = scene.meanings[0] as Meaning;

  useEffect(() => {
    if (scene.kind === 'rest') return;
    if (beat !== 'authors') return sound(beat === 'pickers' ? 'turn' : 'tick');
    const [text, count] = [meaning.text ?? writing.struck, meaning.pickers.length];
    const names = formatList(meaning.authors.map((seat) => seats[seat]?.name ?? ''));
    sound(scene === last ? (count > 0 ? 'win' : 'end') : count > 0 ? 'refuse' : 'tap');
    if (scene === last) announce(`${t.means({ word: review.word, text })} ${t.found({ count })}`);
    else announce(`${names ? t.unmasked({ text, names }) : `${text}: ${t.stamps.decoy}`} ${t.fell({ count })}.`);
  }, [scene.end, beat]);

  const piece = (
    <div class="bluff-show">
      <Headword word={review.word} />
      <div class="bluff-scene" key={scene.end} data-kind={scene.kind} data-beat={beat}>
        {scene.kind === 'rest' ? (
          <Rest meanings={scene.meanings} seats={seats} />
        ) : (
          <Unmasking
            {...{ meaning, beat, seats }}
            isTruth={scene === last}
            isFavourite={favouritesOf(review.bluffs).includes(meaning)}
          />
        )}
      </div>
    </div>
  );
  if (!tv) return piece;
  const landed = scenes
    .filter(({ authorsAt }) => authorsAt <= now)
    .flatMap(({ kind, meanings }) => meanings.flatMap(kind === 'truth' ? truthGains : bluffGains));
  return (
    <StagedReveal
      {...{ seats, result, piece }}
      roomy
      landed={sumGains(landed)}
      lit={beat === 'authors' && scene.kind === 'bluff' ? meaning.authors[0] : undefined}
      held={progress < 1}
    />
  );
}

function beatAt({ textAt, pickersAt, authorsAt }: Scene, now: number): Beat {
  return now >= authorsAt ? 'authors' : now >= pickersAt ? 'pickers' : now >= textAt ? 'text' : 'waiting';
}

interface UnmaskingProps {
  meaning: Meaning;
  beat: Beat;
  seats: SeatView[];
  isTruth: boolean;
  isFavourite: boolean;
}

function Unmasking({ meaning, beat, seats, isTruth, isFavourite }: UnmaskingProps): VNode {
  const namesPickers = !useContext(PraiseOnly) || isTruth;
  if (beat === 'waiting') return <p class="bluff-drumroll">{t.truthComing}</p>;
  const { text, authors, borrowers, pickers, source } = meaning;
  const count = pickers.length;
  const unmasked = beat === 'authors';
  const stamp = isTruth ? 'truth' : authors.length > 0 ? 'bluff' : 'decoy';
  const gained = isTruth ? POINTS.knew : Math.max(0, ...bluffGains(meaning).map(({ points }) => points));
  return (
    <>
      <p class="written-card" style={{ '--length': text?.length ?? 0 }}>
        <WrittenText text={text} />
        {unmasked && <b class="bluff-stamp">{t.stamps[stamp]}</b>}
      </p>
      <div class="bluff-pickers">
        {beat !== 'text' && (
          <>
            <h3>
              {isTruth ? t.found({ count }) : t.fell({ count })}{' '}
              {isTruth && count > 0 && <span class="chip">+{POINTS.found}</span>}
            </h3>
            {namesPickers && <Names of={pickers} seats={seats} most={MOST.pickers} />}
          </>
        )}
      </div>
      <div class="bluff-authors">
        {unmasked && authors.length > 0 && (
          <p class="bluff-author">
            <small>{isTruth ? t.knew : borrowers.length === authors.length ? t.borrowedBy : t.by}</small>
            <Names of={authors} seats={seats} most={MOST.authors} />
            {gained > 0 && <b>+{gained}</b>}
          </p>
        )}
        {unmasked && (source || isFavourite) && (
          <p class="muted">
            {source && t.reallyMeans({ word: source, b: bold })}{' '}
            {isFavourite && (
              <span class="chip">
                <Icon name="star" /> {favouriteTitle}
              </span>
            )}
          </p>
        )}
      </div>
    </>
  );
}

function Rest({ meanings, seats }: { meanings: Meaning[]; seats: SeatView[] }): VNode {
  const praiseOnly = useContext(PraiseOnly);
  return (
    <>
      <h3>{t.rest}</h3>
      <ul class="bluff-rest">
        {meanings.slice(0, MOST.rest).map(({ item, text, authors, pickers }, at) => (
          <li key={item} style={{ '--at': at }}>
            <WrittenText text={text} />
            {(pickers.length > 0 || !praiseOnly) && <Names of={authors} seats={seats} most={1} />}
          </li>
        ))}
      </ul>
      {meanings.length > MOST.rest && <p class="muted">{writing.more({ count: meanings.length - MOST.rest })}</p>}
    </>
  );
}
