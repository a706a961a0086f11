import { common, figures, hasClues } from 'parlor/game';
import {
  AccentsField,
  ArticleField,
  ClockField,
  CluesField,
  clockNotes,
  clueNotes,
  Select,
  type SettingsProps,
  Switch,
  TogetherField,
  type VNode,
  WordSource,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { ScrambleSettings, ScrambleTypes } from '../info.ts';
import { MAX_ROUNDS, ROUND_SECONDS } from '../rules.ts';

const ROUNDS = [
  ...Array.from({ length: MAX_ROUNDS }, (_, less) => ({ value: less + 1, label: String(less + 1) })),
  { value: null, label: t.untilIEnd },
];

export function Settings({ settings, room, change }: SettingsProps<ScrambleTypes>): VNode {
  return (
    <div class="stack">
      <WordSource sources={['builtin', 'list']} settings={settings} room={room} change={change} />
      {hasClues(settings) && (
        <>
          <Switch
            label={t.recall}
            hint={t.recallHint}
            value={settings.recall ?? false}
            onChange={(recall) => change({ recall })}
          />
          {!settings.recall && <CluesField settings={settings} change={change} />}
          {settings.source === 'list' && <ArticleField settings={settings} change={change} />}
        </>
      )}
      <TogetherField settings={settings} change={change} />
      <Select<number | null>
        label={t.rounds}
        value={settings.rounds}
        options={ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
      <ClockField
        label={t.wordTime}
        value={settings.clock}
        {...ROUND_SECONDS}
        onChange={(clock) => change({ clock })}
      />
      <AccentsField settings={settings} change={change} />
    </div>
  );
}

export function summary(settings: ScrambleSettings): string[] {
  const { source, difficulty, rounds, clock, accentsCount, recall } = settings;
  return [
    source === 'list' ? t.hostsWords : t.levels[difficulty],
    ...(!hasClues(settings) ? [] : recall ? [t.recall] : clueNotes(settings)),
    ...(settings.together ? [common.together] : []),
    rounds === null ? t.untilHostEnds : figures.rounds({ count: rounds }),
    ...clockNotes(clock),
    ...(accentsCount ? [common.accentsCount] : []),
  ];
}

/** Estimates. A round lasts as long as its slowest player, so it grows with the room. */
const SECONDS = { word: 25, player: 4, reveal: 10 };
const OPEN_ENDED_ROUNDS = 10;

export function minutes({ rounds, clock }: ScrambleSettings, players: number): number {
  const guessing = Math.min(
    SECONDS.word + SECONDS.player * players,
    typeof clock === 'number' ? clock : ROUND_SECONDS.usual,
  );
  return ((rounds ?? OPEN_ENDED_ROUNDS) * (guessing + SECONDS.reveal)) / 60;
}
