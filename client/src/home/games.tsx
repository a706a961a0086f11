import type { BotLevel, ClockSetting } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/home';
import { formatList } from '@parlor/shared/wording';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GamePicker } from '../games/game-picker.tsx';
import { GAME_INFOS, gameInfo } from '../page/game-infos.ts';
import { mayHost } from '../page/site.ts';
import { LEVELS } from '../room/lobby/members.tsx';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { formatClock } from '../ui/format.ts';
import { bold } from '../ui/markup.tsx';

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
      <h2>{t.games}</h2>
      <GamePicker value={game} onChange={onPick} />
      <p class="home-tagline">{tagline}</p>
      {mayHost.value && (
        <>
          <p class="home-or">{t.orAlone}</p>
          <Select label={t.level} value={level} options={LEVELS} onChange={setLevel} />
          {soloClock && (
            <Select<ClockSetting>
              key={game}
              label={soloClock.label}
              value={clocks[game] ?? Reflect.get(defaults, soloClock.setting)}
              // For one person, `auto` is no clock.
              options={soloClock.choices.map((value) => ({
                value,
                label: typeof value === 'number' ? formatClock(value * 1000) : t.noClock,
              }))}
              onChange={(clock) => setClocks({ ...clocks, [game]: clock })}
            />
          )}
          <Button icon="play" onClick={() => onPlay(level, settings)}>
            {t.playComputer}
          </Button>
        </>
      )}
      {children}
    </section>
  );
}

export function OwnWords(): VNode {
  return <p class="home-words">{t.ownWords({ b: bold, games: formatList(WITH_LISTS, 'disjunction') })}</p>;
}
