import type { BotLevel, ClockSetting } from '@parlor/shared/game';
import { isLanguage } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/home';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as open from '@parlor/shared/messages/open';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GamePicker } from '../games/game-picker.tsx';
import { enterGivenRoom } from '../member/entry.ts';
import { gameInfo } from '../page/game-infos.ts';
import { mayHost } from '../page/site.ts';
import { LEVELS } from '../room/lobby/members.tsx';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { formatClock } from '../ui/format.ts';
import { type Beaten, nextLevel, type Ways } from './ways.tsx';

interface GamesProps {
  game: string;
  onPick(game: string): void;
  beaten: Beaten;
  hasQueue: boolean;
  ways: Ways;
}

/** What there is to play, against the computer or a stranger. */
export function Games({ game, onPick, beaten, hasQueue, ways }: GamesProps): VNode {
  const [chosen, setLevel] = useState<BotLevel>();
  const level = chosen ?? nextLevel(beaten[game]);
  const [clocks, setClocks] = useState<Record<string, ClockSetting>>({});
  const { tagline, defaults = {}, soloClock } = gameInfo(game) ?? {};
  const settings = soloClock && game in clocks ? { [soloClock.setting]: clocks[game] } : {};
  const wish = { game, language: isLanguage(LANGUAGE) ? LANGUAGE : undefined };
  const computer = mayHost.value && (
    <Button icon="play" onClick={() => ways.playComputer(level, settings)}>
      {t.playComputer}
    </Button>
  );
  return (
    <section class="card stack home-games" data-game={game}>
      <h2>{t.games}</h2>
      <GamePicker value={game} onChange={onPick} noteOn={(id) => <BotMarks beaten={beaten[id]} />} />
      <p class="home-tagline">{tagline}</p>
      {computer && (
        <div class="home-pair home-choices">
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
        </div>
      )}
      <div class="home-pair">
        {computer}
        {computer && hasQueue && (
          <Button icon="next" onClick={() => ways.run('games', () => enterGivenRoom('pairings', ways.name, wish))}>
            {open.playSomeone}
          </Button>
        )}
      </div>
      {ways.outcome('games')}
    </section>
  );
}

function BotMarks({ beaten = [] }: { beaten?: BotLevel[] }): VNode {
  const names = LEVELS.filter(({ value }) => beaten.includes(value)).map(({ label }) => label);
  const label = t.beaten({ count: names.length, levels: names.join(', ') });
  return (
    <span class="home-marks" role="img" aria-label={label} title={label}>
      {LEVELS.map(({ value }) => (beaten.includes(value) ? '★' : '☆'))}
    </span>
  );
}
