import { figures } from 'parlor/game';
import {
  clockNotes,
  type GameIntro,
  HowTo,
  Icon,
  type SettingsProps,
  SuggestionBox,
  type VNode,
  WritingFields,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { info, type QuipsTypes } from '../info.ts';
import { MAX_PROMPTS, MAX_ROUNDS, MIN_PLAYERS, SECONDS, WRITING_SECONDS } from '../rules.ts';
import './intro.css';

/** Estimates: a room is usually ready before the clock. */
const USUAL_SECONDS = { duel: 10, lastRound: 90 };

function HowToPlay(): VNode {
  const picture = (
    <div class="quips-example">
      <b>{t.examplePrompt}</b>
      <span>{t.exampleLoser}</span>
      <span class="won">
        <Icon name="crown" /> {t.exampleWinner}
      </span>
    </div>
  );
  return (
    <HowTo picture={picture} caption={t.caption}>
      <p>{t.howWrite}</p>
      <p>{t.howScore}</p>
    </HowTo>
  );
}

function Settings({ settings, change }: SettingsProps<QuipsTypes>): VNode {
  return (
    <div class="stack">
      <WritingFields settings={settings} maxRounds={MAX_ROUNDS} seconds={WRITING_SECONDS} change={change} />
    </div>
  );
}

const intro: GameIntro<QuipsTypes> = {
  HowToPlay,
  Settings,
  Lobby: () => (
    <SuggestionBox game={info.id} title={t.addPrompts} label={t.yourPrompt} hint={t.promptHint({ token: '{name}' })} />
  ),
  summary: ({ rounds, clock }) => [figures.rounds({ count: rounds }), ...clockNotes(clock)],
  minutes({ rounds, clock }, players) {
    const write = Math.min(typeof clock === 'number' ? clock : Infinity, WRITING_SECONDS.usual);
    const duels = Math.min(MAX_PROMPTS, Math.max(MIN_PLAYERS, players)) * (USUAL_SECONDS.duel + SECONDS.verdict);
    return ((rounds - 1) * (write + duels + SECONDS.place) + USUAL_SECONDS.lastRound) / 60;
  },
};

export default intro;
