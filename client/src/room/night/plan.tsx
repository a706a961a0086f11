// The line-up of a game night: everyone sees it, and whoever is in charge arranges it.

import * as t from '@parlor/shared/messages/night';
import type { GameRequest } from '@parlor/shared/protocol';
import { type GameChoice, MAX_NIGHT_GAMES, type NightView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameArt } from '../../games/game-art.tsx';
import { HowToPlay, Summary } from '../../games/game-notes.tsx';
import { gameIntro } from '../../games/index.ts';
import { act, useOptimistic } from '../../member/act.ts';
import { infoOf, isOver, type ViewerProps } from '../../member/viewer.ts';
import { GAME_INFOS } from '../../page/game-infos.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { EndNight } from './end-night.tsx';
import { nightsIn } from './presets.ts';
import { Scoreboard } from './scoreboard.tsx';
import { ScoringNotes } from './scoring-notes.tsx';
import './plan.css';

function withDefaults({ game, settings }: GameRequest): GameChoice {
  return { game, settings: { ...infoOf(game).defaults, ...settings } };
}

function isSame(a: GameChoice, b: GameChoice | undefined): boolean {
  const theirs = new Map(Object.entries(b?.settings ?? {}));
  const matches = ([key, value]: [string, unknown]) => JSON.stringify(value) === JSON.stringify(theirs.get(key));
  return a.game === b?.game && Object.entries(a.settings).every(matches);
}

export default function NightPlan({ viewer, night }: ViewerProps & { night: NightView }): VNode {
  const { inCharge, sideId } = viewer;
  const [games, show] = useOptimistic(night.games);
  const [editing, setEditing] = useState<number | null>(null);
  const plan = (next: GameChoice[]) => show(next, { type: 'planNight', games: next });
  const { played } = night;
  if (isOver(night)) return <FinishedNight viewer={viewer} night={night} />;

  return (
    <>
      {!inCharge && <h2>{t.title}</h2>}
      {inCharge && played === 0 && (
        <fieldset class="night-presets" aria-label={t.presets}>
          {nightsIn(viewer.room.options.language).map((preset) => {
            const full = preset.games.map(withDefaults);
            const chosen = full.length === games.length && full.every((each, index) => isSame(each, games[index]));
            return (
              <Button key={preset.name} aria-pressed={chosen} onClick={() => plan(full)}>
                {preset.name}
              </Button>
            );
          })}
        </fieldset>
      )}
      <ol class="night-games" aria-label={t.lineUp}>
        {games.map((choice, index) => {
          const info = infoOf(choice.game);
          return (
            <li key={index} data-game={choice.game}>
              <GameArt game={info} />
              <div>
                <b>
                  {index + 1}. {info.name}
                </b>
                {index < played ? <span class="hint">{t.played}</span> : <Summary choice={choice} />}
              </div>
              <HowToPlay game={choice.game} settings={choice.settings} compact />
              {inCharge && index >= played && (
                <Button
                  kind="quiet"
                  icon="more"
                  aria-label={t.change({ number: index + 1 })}
                  onClick={() => setEditing(index)}
                />
              )}
            </li>
          );
        })}
      </ol>
      {inCharge && games.length < MAX_NIGHT_GAMES && (
        <fieldset class="night-add" aria-label={t.addAGame}>
          {GAME_INFOS.map(({ id, name }) => (
            <Button
              key={id}
              icon="plus"
              aria-label={t.add({ game: name })}
              onClick={() => plan([...games, withDefaults({ game: id })])}
            >
              {name}
            </Button>
          ))}
        </fieldset>
      )}
      <Minutes viewer={viewer} games={games.slice(played)} begun={played > 0} />
      {played > 0 ? <Scoreboard night={night} youId={sideId} /> : <ScoringNotes night={night} />}
      <EndNight viewer={viewer} />
      {inCharge && editing !== null && (
        <GameEditor viewer={viewer} games={games} index={editing} played={played} plan={plan} onEdit={setEditing} />
      )}
    </>
  );
}

/** Planning anew clears the final table, so that takes a step of its own. */
function FinishedNight({ viewer, night }: ViewerProps & { night: NightView }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Scoreboard night={night} youId={viewer.sideId} />
      {viewer.inCharge && <Button onClick={() => setAsking(true)}>{t.planAnother}</Button>}
      {asking && (
        <Confirm
          title={t.planAnotherTitle}
          action={t.clearTable}
          danger
          onConfirm={() => act({ type: 'planNight', games: night.games })}
          onClose={() => setAsking(false)}
        >
          {t.tableCleared}
        </Confirm>
      )}
    </>
  );
}

/** For the podium, and for getting ready again. */
const MINUTES_BETWEEN_GAMES = 0.5;

function Minutes({ viewer, games, begun }: ViewerProps & { games: GameChoice[]; begun: boolean }): VNode | null {
  const players = Math.max(2, viewer.room.members.filter(({ playing }) => playing).length);
  const each = games.map(({ game, settings }) => gameIntro(game).use()?.minutes(settings, players) ?? Number.NaN);
  const minutes = Math.ceil(each.reduce((sum, length) => sum + length + MINUTES_BETWEEN_GAMES, 0));
  if (!Number.isFinite(minutes)) return null;
  return (
    <p class="night-minutes" role="status">
      <b>{begun ? t.minutesToGo({ minutes }) : t.minutes({ minutes })}</b>
    </p>
  );
}

interface GameEditorProps extends ViewerProps {
  games: GameChoice[];
  index: number;
  played: number;
  plan(games: GameChoice[]): void;
  /** Follows the game when it moves; null closes the editor. */
  onEdit(index: number | null): void;
}

function GameEditor({ viewer, games, index, played, plan, onEdit }: GameEditorProps): VNode | null {
  const choice = games[index];
  if (!choice) return null;
  const { use, Pending } = gameIntro(choice.game);
  const screens = use();
  const others = games.toSpliced(index, 1);
  const moveTo = (to: number) => {
    const allowed = to >= played && to < games.length;
    const onClick = () => {
      if (!allowed) return;
      plan(others.toSpliced(to, 0, choice));
      onEdit(to);
    };
    return { 'aria-disabled': !allowed, onClick };
  };
  const change = (part: object) => plan(games.with(index, { ...choice, settings: { ...choice.settings, ...part } }));
  return (
    <Dialog title={t.gameTitle({ number: index + 1, game: infoOf(choice.game).name })} onClose={() => onEdit(null)}>
      <div class="dialog-actions">
        <Button icon="up" {...moveTo(index - 1)}>
          {t.earlier}
        </Button>
        <Button icon="down" {...moveTo(index + 1)}>
          {t.later}
        </Button>
        <Button
          kind="danger"
          disabled={others.length <= played}
          onClick={() => {
            plan(others);
            onEdit(null);
          }}
        >
          {t.drop}
        </Button>
      </div>
      <div class="stack" data-game={choice.game}>
        {screens ? <screens.Settings settings={choice.settings} room={viewer.room} change={change} /> : <Pending />}
      </div>
    </Dialog>
  );
}
