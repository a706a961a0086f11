import { common, figures } from 'parlor/game';
import {
  clockNotes,
  type GameIntro,
  HowTo,
  Icon,
  Segmented,
  type SettingsProps,
  type VNode,
  WordListEditor,
  WritingFields,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BluffTypes } from '../info.ts';
import { MAX_ROUNDS, POINTS, WRITING_SECONDS } from '../rules.ts';
import './intro.css';

/** Estimates. The reveal grows with the room, up to a point. */
const SECONDS = { choosing: 25, reveal: 14, perBluff: 4, mostBluffs: 9 };

function HowToPlay(): VNode {
  const picture = (
    <div class="bluff-example">
      <b>{t.exampleWord}</b>
      <span>
        <Icon name="close" /> {t.exampleFalse}
      </span>
      <span class="true">
        <Icon name="check" /> {t.exampleTrue}
      </span>
    </div>
  );
  return (
    <HowTo picture={picture} caption={t.caption}>
      <p>{t.howWrite}</p>
      <p>{t.howScore(POINTS)}</p>
      <p>{t.howKnew(POINTS)}</p>
    </HowTo>
  );
}

function Settings({ settings, room, change }: SettingsProps<BluffTypes>): VNode {
  const fromList = settings.source === 'list';
  return (
    <div class="stack">
      <Segmented
        label={common.wordsFrom}
        hint={fromList ? t.listHint : undefined}
        value={settings.source}
        options={(['builtin', 'list'] as const).map((value) => ({ value, label: common.sources[value] }))}
        onChange={(source) => change({ source })}
      />
      {fromList && <WordListEditor room={room} />}
      <WritingFields settings={settings} maxRounds={MAX_ROUNDS} seconds={WRITING_SECONDS} change={change} />
    </div>
  );
}

const intro: GameIntro<BluffTypes> = {
  HowToPlay,
  Settings,
  summary: ({ source, rounds, clock }) => [
    ...(source === 'list' ? [t.hostsWords] : []),
    figures.rounds({ count: rounds }),
    ...clockNotes(clock),
  ],
  minutes({ rounds, clock }, players) {
    const write = Math.min(typeof clock === 'number' ? clock : Infinity, WRITING_SECONDS.usual);
    const reveal = SECONDS.reveal + SECONDS.perBluff * Math.min(players, SECONDS.mostBluffs);
    return (rounds * (write + SECONDS.choosing + reveal)) / 60;
  },
};

export default intro;
