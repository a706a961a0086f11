import { common, figures } from 'parlor/game';
import {
  AccentsField,
  ArticleField,
  ClockField,
  clockNotes,
  type GameIntro,
  HowTo,
  type HowToProps,
  Select,
  type SettingsProps,
  TogetherField,
  type VNode,
  WordSource,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { SketchSettings, SketchTypes } from '../info.ts';
import { DRAWING_SECONDS, MAX_ROUNDS, POINTS, roundsFor } from '../rules.ts';

/** Estimates. Most drawings are guessed before their time is up. */
const SECONDS = { picking: 6, drawing: 55, reveal: 11 };
const HOUSE = 'M14 22L32 6l18 16M18 19v21h28V19M28 40V28h8v12M41 14V8h4v9M6 41q26-3 52 0';
const ROUNDS = [
  { value: 'auto' as const, label: t.everyoneDraws },
  ...Array.from({ length: MAX_ROUNDS }, (_, less) => ({ value: less + 1, label: String(less + 1) })),
];

function HowToPlay({ settings }: HowToProps<SketchTypes>): VNode {
  const picture = (
    <svg viewBox="0 0 64 46" style={{ width: '8em' }} aria-hidden="true">
      <path d={HOUSE} fill="none" stroke="var(--accent)" stroke-width={2.5} stroke-linecap="round" />
    </svg>
  );
  return (
    <HowTo picture={picture} caption={t.howDraw}>
      <p>{t.howGuess}</p>
      <p>{settings.together ? common.togetherHint : t.howScore(POINTS)}</p>
    </HowTo>
  );
}

function Settings({ settings, room, change }: SettingsProps<SketchTypes>): VNode {
  return (
    <div class="stack">
      <WordSource sources={['builtin', 'list']} settings={settings} room={room} change={change} />
      {settings.source === 'list' && (
        <>
          <ArticleField settings={settings} change={change} />
          <AccentsField settings={settings} change={change} />
        </>
      )}
      <Select<SketchSettings['rounds']>
        label={t.drawings}
        value={settings.rounds}
        options={ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
      <ClockField label={t.time} value={settings.clock} {...DRAWING_SECONDS} onChange={(clock) => change({ clock })} />
      <TogetherField settings={settings} change={change} />
    </div>
  );
}

const intro: GameIntro<SketchTypes> = {
  HowToPlay,
  Settings,
  summary: ({ source, difficulty, rounds, clock, together }) => [
    source === 'list' ? t.hostsWords : common.difficulties[difficulty],
    rounds === 'auto' ? t.everyoneDraws : figures.rounds({ count: rounds }),
    ...clockNotes(clock),
    ...(together ? [common.together] : []),
    t.twoPeople,
  ],
  minutes(settings, players) {
    const drawing = Math.min(typeof settings.clock === 'number' ? settings.clock : Infinity, SECONDS.drawing);
    return (roundsFor(settings, players) * (SECONDS.picking + drawing + SECONDS.reveal)) / 60;
  },
};

export default intro;
