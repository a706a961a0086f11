/// <reference types="vite/client" />

import type { GameInfo } from '@parlor/shared/game';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ADDED } from '../page/game-infos.ts';
import { artDie } from '../ui/art-die.tsx';
import './game-art.css';

type Art = () => VNode[];

const BUILT_IN = import.meta.glob<Art>('../../../games/*/screens/art.tsx', { eager: true, import: 'default' });
const added = signal<Record<string, Art | undefined>>({});

/** A small picture in the game's accent, of side `--art-size`. A game without one gets its initial on a tile. */
export function GameArt({ game }: { game: GameInfo }): VNode {
  const { id } = game;
  useEffect(() => {
    if (ADDED.includes(game)) void loadArt(id).catch(() => {});
  }, [id]);
  const art = BUILT_IN[`../../../games/${id}/screens/art.tsx`] ?? added.value[id];
  return (
    <svg class="game-art" data-game={id} viewBox="0 0 48 48" aria-hidden="true">
      {art?.() ?? <g transform="scale(2)">{artDie(game.name.charAt(0), 12, 11, -6, true)}</g>}
    </svg>
  );
}

async function loadArt(id: string): Promise<void> {
  const { art } = await (await import('./added.ts')).loadAdded(id);
  added.value = { ...added.value, [id]: art };
}
