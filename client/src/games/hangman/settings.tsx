import type { HangmanSettings, HangmanTypes } from '@parlor/shared/games/hangman/index';
import { MAX_ROUNDS, MAX_TURNS_PLAYERS } from '@parlor/shared/games/hangman/rules';
import type { VNode } from 'preact';
import { ClockField, Segmented, Stepper, Switch } from '../../ui/fields.tsx';
import { formatClock, plural } from '../../ui/format.ts';
import type { SettingsProps } from '../screens.ts';
import { WordSource } from '../word-source.tsx';

const NAMES = {
  classic: 'Classic',
  fragments: 'Fragments',
  race: 'Race',
  turns: 'Turns',
  gallows: 'Gallows',
  balloons: 'Balloons',
};

const HINTS = {
  classic: 'One letter a guess, and 6 misses. With Fragments you can also guess runs such as “ing”.',
  fragments: 'Guess a letter, or a fragment of the word such as “ing”. Longer words allow more misses.',
  race: 'The same word for everyone, and a gallows each.',
  turns: `One gallows and guesses in turn, for up to ${MAX_TURNS_PLAYERS}.`,
};

function options<Value extends keyof typeof NAMES>(...values: Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: NAMES[value] }));
}

export function Settings({ settings, room, change }: SettingsProps<HangmanTypes>): VNode {
  const { rules, mode, source } = settings;
  // Evil goes only with some settings, so each side gives way to the other.
  const changeRules = (next: Partial<HangmanSettings>) =>
    change(
      next.rules === 'fragments' || next.mode === 'race' || next.source === 'player' ? { ...next, evil: false } : next,
    );
  const changeEvil = (evil: boolean) =>
    change(
      evil ? { evil, rules: 'classic', mode: 'turns', source: source === 'player' ? 'builtin' : source } : { evil },
    );
  return (
    <>
      <Segmented
        label="Rules"
        hint={HINTS[rules]}
        value={rules}
        options={options('classic', 'fragments')}
        onChange={(rules) => changeRules({ rules })}
      />
      <Segmented
        label="Mode"
        hint={HINTS[mode]}
        value={mode}
        options={options('race', 'turns')}
        onChange={(mode) => changeRules({ mode })}
      />
      <WordSource sources={['builtin', 'list', 'player']} settings={settings} room={room} change={changeRules} />
      <Stepper
        label="Words in a match"
        value={settings.rounds}
        min={1}
        max={MAX_ROUNDS}
        onChange={(rounds) => change({ rounds })}
      />
      <Segmented
        label="Picture"
        value={settings.picture}
        options={options('gallows', 'balloons')}
        onChange={(picture) => change({ picture })}
      />
      <Switch
        label="Case-sensitive"
        hint="A small i does not reveal the I of Italy."
        value={settings.caseSensitive}
        onChange={(caseSensitive) => change({ caseSensitive })}
      />
      <Switch
        label="Evil"
        hint="Classic in turns, with a word that dodges the guesses. Everyone is told."
        value={settings.evil}
        onChange={changeEvil}
      />
      {mode === 'turns' && (
        <ClockField
          label="Time for a turn"
          value={settings.turnClock}
          min={5}
          max={120}
          usual={20}
          onChange={(turnClock) => change({ turnClock })}
        />
      )}
      <ClockField
        label="Time for a word"
        {...(mode === 'turns' && { usualLabel: 'Only in a race', hint: undefined })}
        value={settings.roundClock}
        min={15}
        max={600}
        usual={120}
        onChange={(roundClock) => change({ roundClock })}
      />
      {source === 'player' && (
        <ClockField
          label="Time to set a word"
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
  const words = source === 'builtin' ? plural(rounds, `${difficulty} word`) : plural(rounds, 'word');
  return [
    settings.evil && 'Evil',
    rules === 'fragments' ? 'Guess letters or runs like “ing”' : NAMES[rules],
    NAMES[mode],
    words,
    source === 'list' && 'Host’s list',
    source === 'player' && 'Set by players',
    settings.caseSensitive && 'Case-sensitive',
    settings.picture === 'balloons' && NAMES.balloons,
    typeof roundClock === 'number' && `${formatClock(roundClock * 1000)} a word`,
    mode === 'turns' && typeof turnClock === 'number' && `${formatClock(turnClock * 1000)} a turn`,
  ].filter((part) => part !== false);
}

/** Estimates. A race lasts as long as its slowest player, so it grows with the room. */
const SECONDS = { race: 45, racer: 5, slowestRace: 120, turns: 90, setting: 25, reveal: 10 };

export function minutes({ mode, source, rounds, roundClock }: HangmanSettings, players: number): number {
  const usual = mode === 'race' ? Math.min(SECONDS.slowestRace, SECONDS.race + SECONDS.racer * players) : SECONDS.turns;
  const guessing = typeof roundClock === 'number' ? Math.min(roundClock, usual) : usual;
  return (rounds * (guessing + SECONDS.reveal + (source === 'player' ? SECONDS.setting : 0))) / 60;
}
