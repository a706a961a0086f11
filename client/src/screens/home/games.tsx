import type { BotLevel, ClockSetting } from '@parlor/shared/game';
import { GAME_INFOS, gameInfo } from '@parlor/shared/games/index';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { formatClock } from '../../ui/format.ts';
import { GamePicker } from '../../ui/game-picker.tsx';
import { LEVELS } from '../lobby/members.tsx';

const WITH_LISTS = GAME_INFOS.filter(({ defaults }) => 'source' in defaults).map(({ name }) => name);

interface GamesProps {
  game: string;
  onPick(game: string): void;
  onPlay(level: BotLevel, settings: object): void;
  /** What became of the last try. */
  children: ComponentChildren;
}

/** What there is to play, and a match of it against the computer. */
export function Games({ game, onPick, onPlay, children }: GamesProps): VNode {
  const [level, setLevel] = useState<BotLevel>('easy');
  const [clocks, setClocks] = useState<Record<string, ClockSetting>>({});
  const { tagline, defaults = {}, soloClock } = gameInfo(game) ?? {};
  const settings = soloClock && game in clocks ? { [soloClock.setting]: clocks[game] } : {};
  return (
    <section class="card stack home-games" data-game={game}>
      <h2>The games</h2>
      <GamePicker value={game} onChange={onPick} />
      <p class="home-tagline">{tagline}</p>
      <p class="home-or">try it on your own</p>
      <Select label="Computer’s level" value={level} options={LEVELS} onChange={setLevel} />
      {soloClock && (
        <Select<ClockSetting>
          key={game}
          label={soloClock.label}
          value={clocks[game] ?? Reflect.get(defaults, soloClock.setting)}
          // For one person, `auto` is no clock.
          options={soloClock.choices.map((value) => ({
            value,
            label: typeof value === 'number' ? formatClock(value * 1000) : 'No clock',
          }))}
          onChange={(clock) => setClocks({ ...clocks, [game]: clock })}
        />
      )}
      <Button icon="play" onClick={() => onPlay(level, settings)}>
        Play the computer
      </Button>
      {children}
    </section>
  );
}

export function OwnWords(): VNode {
  return (
    <p class="home-words">
      <b>Bring your own word list.</b> This week’s spellings, or a party’s in-jokes: create a room, then paste or upload
      them in the settings of {WITH_LISTS.join(' or ')}.
    </p>
  );
}
