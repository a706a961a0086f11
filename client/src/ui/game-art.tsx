/// <reference types="vite/client" />

import type { GameInfo } from '@parlor/shared/game';
import type { VNode } from 'preact';
import { artDie } from './art-die.tsx';
import './game-art.css';

const ART = import.meta.glob<() => VNode[]>('../games/*/art.tsx', { eager: true, import: 'default' });

/** A small picture in the game's accent, of side `--art-size`. A game without one gets its initial on a tile. */
export function GameArt({ game }: { game: GameInfo }): VNode {
  return (
    <svg class="game-art" data-game={game.id} viewBox="0 0 48 48" aria-hidden="true">
      {ART[`../games/${game.id}/art.tsx`]?.() ?? (
        <g transform="scale(2)">{artDie(game.name.charAt(0), 12, 11, -6, true)}</g>
      )}
    </svg>
  );
}
