/// <reference types="vite/client" />

import type { GameInfo, HandicapInfo } from '@parlor/shared/game';

const BUILT_IN = import.meta.glob<GameInfo>('../../../games/*/info.ts', { eager: true, import: 'info' });

/** Those that the operator has added. The server names them in the page. */
export const ADDED: GameInfo[] = JSON.parse(
  globalThis.document?.querySelector<HTMLMetaElement>('meta[name="parlor-games"]')?.content ?? '[]',
);

export const GAME_INFOS: readonly GameInfo[] = [
  ...Object.values(BUILT_IN).sort((a, b) => (a.order ?? Infinity) - (b.order ?? Infinity)),
  ...ADDED,
];

export function gameInfo(id: string): GameInfo | undefined {
  return GAME_INFOS.find((info) => info.id === id);
}

/** Each once, with the names of the games that honour it. */
export function handicaps(): (HandicapInfo & { games: string[] })[] {
  const byKey = new Map<string, HandicapInfo & { games: string[] }>();
  for (const { name, handicap } of GAME_INFOS) {
    if (handicap) byKey.set(handicap.key, { ...handicap, games: [...(byKey.get(handicap.key)?.games ?? []), name] });
  }
  return [...byKey.values()];
}
