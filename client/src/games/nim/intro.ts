import type { NimTypes } from '@parlor/shared/games/nim/index';
import type { GameIntro } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<NimTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
