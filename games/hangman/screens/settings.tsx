import { common, figures, hasClues } from 'parlor/game';
import {
  AccentsField,
  ArticleField,
  ClockField,
  CluesField,
  clueNotes,
  formatClock,
  Segmented,
  type SettingsProps,
  Stepper,
  Switch,
  TogetherField,
  type VNode,
  WordSource,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanSettings, HangmanTypes } from '../info.ts';
import { MAX_ROUNDS, MAX_TURNS_PLAYERS } from '../rules.ts';

const HINTS = { ...t.ruleHints, race: t.raceHint, turns: t.turnsHint({ max: MAX_TURNS_PLAYERS }) };

function options<Value extends keyof typeof t.names>(...values: Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: t.names[value] }));
}

export function Settings({ settings, room, change }: SettingsProps<HangmanTypes>): VNode {
  const { rules, mode, source } = settings;
  // Evil goes only with some settings, so each side gives way to the other.
  const changeRules = (next: Partial<HangmanSettings>) =>
    change({
      ...next,
      ...((next.rules === 'fragments' || next.mode === 'race') && { evil: false }),
      ...(next.source === 'player' && { evil: false, together: false }),
    });
  const changeEvil = (evil: boolean) =>
    change(
      evil ? { evil, rules: 'classic', mode: 'turns', source: source === 'player' ? 'builtin' : source } : { evil },
    );
  return (
    <>
      <Segmented
        label={t.rules}
        hint={HINTS[rules]}
        value={rules}
        options={options('classic', 'fragments')}
        onChange={(rules) => changeRules({ rules })}
      />
      <Segmented
        label={t.mode}
        hint={HINTS[mode]}
        value={mode}
        options={options('race', 'turns')}
        onChange={(mode) => changeRules({ mode })}
      />
      <WordSource sources={['builtin', 'list', 'player']} settings={settings} room={room} change={changeRules} />
      {hasClues(settings) && !settings.evil && <CluesField settings={settings} change={change} />}
      {source === 'list' && !settings.evil && <ArticleField settings={settings} change={change} />}
      {source !== 'player' && <TogetherField settings={settings} change={change} />}
      <Stepper
        label={t.wordsInMatch}
        value={settings.rounds}
        min={1}
        max={MAX_ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
      <Segmented
        label={t.picture}
        value={settings.picture}
        options={options('gallows', 'balloons')}
        onChange={(picture) => change({ picture })}
      />
      <Switch
        label={t.caseSensitive}
        hint={t.caseHint}
        value={settings.caseSensitive}
        onChange={(caseSensitive) => change({ caseSensitive })}
      />
      <AccentsField settings={settings} change={change} />
      <Switch label={t.evil} hint={t.evilHint} value={settings.evil} onChange={changeEvil} />
      {mode === 'turns' && (
        <ClockField
          label={t.turnTime}
          value={settings.turnClock}
          min={5}
          max={120}
          usual={20}
          onChange={(turnClock) => change({ turnClock })}
        />
      )}
      <ClockField
        label={t.wordTime}
        {...(mode === 'turns' && { usualLabel: t.onlyInRace, hint: undefined })}
        value={settings.roundClock}
        min={15}
        max={600}
        usual={120}
        onChange={(roundClock) => change({ roundClock })}
      />
      {source === 'player' && (
        <ClockField
          label={t.setterTime}
          value={settings.setterClock}
          min={15}
          max={300}
          usual={60}
          onChange={(setterClock) => change({ setterClock })}
        />
      )}
    </>
  );
}

export function summary(settings: HangmanSettings): string[] {
  const { rules, mode, source, difficulty, rounds, roundClock, turnClock } = settings;
  const words =
    source === 'builtin' && difficulty !== 'kids'
      ? t.gradedWords({ count: rounds, level: difficulty })
      : figures.words({ count: rounds });
  return [
    settings.evil && t.evil,
    rules === 'fragments' ? t.fragmentsSummary : t.names[rules],
    settings.together ? common.together : t.names[mode],
    words,
    source === 'builtin' && difficulty === 'kids' && common.difficulties.kids,
    source === 'list' && t.hostsList,
    ...(hasClues(settings) ? clueNotes(settings) : []),
    source === 'player' && t.setByPlayers,
    settings.caseSensitive && t.caseSensitive,
    settings.accentsCount === true && common.accentsCount,
    settings.picture === 'balloons' && t.names.balloons,
    typeof roundClock === 'number' && t.perWord({ time: formatClock(roundClock * 1000) }),
    mode === 'turns' && typeof turnClock === 'number' && common.perTurn({ time: formatClock(turnClock * 1000) }),
  ].filter((part) => part !== false);
}

/** Estimates. A race lasts as long as its slowest player, so it grows with the room. */
const SECONDS = { race: 45, racer: 5, slowestRace: 120, turns: 90, setting: 25, reveal: 10 };

export function minutes({ mode, source, rounds, roundClock }: HangmanSettings, players: number): number {
  const usual = mode === 'race' ? Math.min(SECONDS.slowestRace, SECONDS.race + SECONDS.racer * players) : SECONDS.turns;
  const guessing = typeof roundClock === 'number' ? Math.min(roundClock, usual) : usual;
  return (rounds * (guessing + SECONDS.reveal + (source === 'player' ? SECONDS.setting : 0))) / 60;
}
