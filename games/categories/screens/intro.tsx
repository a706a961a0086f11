import { figures, nameKey, visibleText } from 'parlor/game';
import {
  Button,
  bold,
  clockNotes,
  type GameIntro,
  HowTo,
  Select,
  type SettingsProps,
  Stepper,
  TextField,
  Tile,
  useState,
  type VNode,
  WritingFields,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { CategoriesTypes } from '../info.ts';
import {
  CLASSIC_COUNT,
  COUNT,
  judgingSeconds,
  MAX_LENGTH,
  MAX_OWN,
  MAX_ROUNDS,
  POINTS,
  SETS,
  WRITING_SECONDS,
} from '../rules.ts';
import './intro.css';

/** An estimate: a room is usually ready before the clock. */
const JUDGING_SHARE = 0.8;

function HowToPlay(): VNode {
  const picture = (
    <div class="categories-example">
      <Tile tone="selected">B</Tile>
      <span>{t.exampleOne({ b: bold })}</span>
      <span>{t.exampleTwo({ b: bold })}</span>
    </div>
  );
  return (
    <HowTo picture={picture} caption={t.caption}>
      <p>{t.howScore(POINTS)}</p>
      <p>{t.howJudge}</p>
    </HowTo>
  );
}

function Settings({ settings, change }: SettingsProps<CategoriesTypes>): VNode {
  return (
    <div class="stack">
      <Select
        label={t.set}
        value={settings.set}
        options={SETS.map((value) => ({ value, label: t.sets[value] }))}
        onChange={(set) => change({ set })}
      />
      {settings.set !== 'classic' && (
        <Stepper label={t.count} value={settings.count} {...COUNT} onChange={(count) => change({ count })} />
      )}
      <WritingFields settings={settings} maxRounds={MAX_ROUNDS} seconds={WRITING_SECONDS} change={change} />
      <OwnCategories names={settings.own} onChange={(own) => change({ own })} />
    </div>
  );
}

function OwnCategories({ names, onChange }: { names: string[]; onChange(names: string[]): void }): VNode {
  const [typed, setTyped] = useState('');
  const full = names.length >= MAX_OWN;
  function add(event: Event): void {
    event.preventDefault();
    const name = visibleText(typed);
    if (full) return;
    if (name && names.every((each) => nameKey(each) !== nameKey(name))) onChange([...names, name]);
    setTyped('');
  }
  return (
    // Leaving the box adds it too, so that a host who goes straight to Start does not lose it.
    <form class="stack" onSubmit={add} onFocusOut={add}>
      <TextField
        label={t.own}
        hint={full ? t.ownFull : t.ownHint}
        value={typed}
        maxLength={MAX_LENGTH}
        onChange={setTyped}
      />
      <div class="row categories-own">
        <Button type="submit" icon="plus" aria-disabled={full}>
          {t.add}
        </Button>
        {names.map((name) => (
          <Button
            key={name}
            kind="quiet"
            icon="close"
            aria-label={t.remove({ name })}
            onClick={() => onChange(names.filter((each) => each !== name))}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </form>
  );
}

const intro: GameIntro<CategoriesTypes> = {
  HowToPlay,
  Settings,
  // A match from before there were sets has none.
  summary: ({ set = 'mix', rounds, count, own, clock }) => [
    ...(set === 'mix' ? [] : [t.sets[set]]),
    figures.rounds({ count: rounds }),
    ...(set === 'classic' ? [] : [t.categories({ count })]),
    ...(own.length > 0 ? [t.ownCount({ count: own.length })] : []),
    ...clockNotes(clock),
  ],
  minutes({ set, rounds, count: chosen, clock }, players) {
    const count = set === 'classic' ? CLASSIC_COUNT : chosen;
    const write = typeof clock === 'number' ? clock : WRITING_SECONDS.usual;
    return (rounds * (write + count * JUDGING_SHARE * judgingSeconds(players))) / 60;
  },
};

export default intro;
