/// <reference types="vite/client" />

import type { GameInfo } from '@parlor/shared/game';

const BUILT_IN = import.meta.glob<GameInfo>('../../../games/*/info.ts', { eager: true, import: 'info' });

/** Those that the operator has added. The server names them in the page. */
export const ADDED: GameInfo[] = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name="parlor-games"]')?.content ?? '[]',
);

export const GAME_INFOS: readonly GameInfo[] = [
  ...Object.values(BUILT_IN).sort((a, b) => (a.order ?? Infinity) - (b.order ?? Infinity)),
  ...ADDED,
];

export function gameInfo(id: string): GameInfo | undefined {
  return GAME_INFOS.find((info) => info.id === id);
}
