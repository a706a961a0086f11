import { LANGUAGE_NAMES, LANGUAGES } from '@parlor/shared/language';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/lobby';
import type { GameChoice } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameArt } from '../../games/game-art.tsx';
import { HowToPlay, Summary } from '../../games/game-notes.tsx';
import { GamePicker } from '../../games/game-picker.tsx';
import { gameIntro } from '../../games/index.ts';
import { useOptimistic } from '../../member/act.ts';
import { infoOf, type ViewerProps } from '../../member/viewer.ts';
import { classes } from '../../ui/classes.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Segmented, Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { nightsIn } from '../night/presets.ts';

const NightPlan = lazy(() => import('../night/plan.tsx'));
const ListFit = lazy(() => import('../../lists/fit.tsx'));

const MODES = [
  { value: false, label: t.oneGame },
  { value: true, label: t.gameNight },
];

/** What Start will play. Whoever is in charge can change it. */
export function NextGame({ viewer }: ViewerProps): VNode {
  const { room, inCharge } = viewer;
  const { night } = room;
  const [isNight, setNight] = useOptimistic(night !== null);
  const [abandoning, setAbandoning] = useState(false);
  const endNight = () => setNight(false, { type: 'planNight', games: [] });
  function changeMode(wantsNight: boolean): void {
    if (wantsNight)
      void setNight(true, { type: 'planNight', games: nightsIn(viewer.room.options.language)[0]?.games ?? [] });
    else if (night && night.played > 0) setAbandoning(true);
    else void endNight();
  }
  return (
    <>
      {inCharge && <Segmented label={t.whatToPlay} value={isNight} options={MODES} onChange={changeMode} />}
      {night ? <NightPlan viewer={viewer} night={night} /> : <OneGame viewer={viewer} />}
      {night && inCharge && room.listSize > 0 && <ListFit room={room} />}
      {[...new Set((night?.games.slice(night.played) ?? [room.next]).map(({ game }) => game))].map((game) => (
        <GameLobby key={game} game={game} />
      ))}
      <WordLanguage viewer={viewer} />
      {abandoning && (
        <Confirm
          title={t.endNightTitle}
          action={t.endNight}
          danger
          onConfirm={endNight}
          onClose={() => setAbandoning(false)}
        >
          {t.scoreboardLost}
        </Confirm>
      )}
    </>
  );
}

function GameLobby({ game }: { game: string }): VNode | null {
  const Lobby = gameIntro(game).use()?.Lobby;
  return Lobby ? <Lobby /> : null;
}

const WORD_LANGUAGES = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

function WordLanguage({ viewer: { room, isHost } }: ViewerProps): VNode | null {
  const [shown, show] = useOptimistic(room.options.language);
  if (!isHost)
    return shown === LANGUAGE ? null : (
      <p class="hint">{t.wordLanguageIs({ name: <span lang={shown}>{LANGUAGE_NAMES[shown]}</span> })}</p>
    );
  return (
    <Select
      label={t.wordLanguage}
      value={shown}
      options={WORD_LANGUAGES}
      onChange={(language) => show(language, { type: 'setOptions', options: { language } })}
    />
  );
}

function OneGame({ viewer }: ViewerProps): VNode {
  const { room, inCharge } = viewer;
  const [picked, pick] = useOptimistic(room.next.game);
  const info = infoOf(room.next.game);
  return (
    <>
      {inCharge && <GamePicker value={picked} onChange={(game) => pick(game, { type: 'choose', game })} />}
      <div class="game-intro">
        {!inCharge && <GameArt game={info} />}
        <div>
          <h2 class={classes(inCharge && 'visually-hidden')}>{info.name}</h2>
          <p class="muted">{info.tagline}</p>
        </div>
      </div>
      <div class="game-notes">
        <Summary choice={room.next} />
        <HowToPlay game={info.id} />
      </div>
      {inCharge && room.listSize > 0 && <ListFit room={room} />}
      {inCharge && <FoldedSettings key={info.id} viewer={viewer} choice={room.next} />}
    </>
  );
}

function FoldedSettings({ viewer, choice: { game, settings } }: ViewerProps & { choice: GameChoice }): VNode {
  const [open, setOpen] = useState(false);
  const [shown, show] = useOptimistic(settings);
  const { use, Pending } = gameIntro(game);
  const screens = use();
  const change = (part: object) => show({ ...shown, ...part }, { type: 'choose', game, settings: part });
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t.settings} <Icon name="down" />
      </summary>
      {open && (
        <div class="stack">
          {screens ? <screens.Settings settings={shown} room={viewer.room} change={change} /> : <Pending />}
        </div>
      )}
    </details>
  );
}
