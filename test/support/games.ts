import { GAMES } from '../../games/index.ts';

export const GAME_INFOS = GAMES.map(({ info }) => info);
