import type { ScrambleTypes } from '@parlor/shared/games/scramble/index';
import type { GameIntro } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<ScrambleTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
