import type { BoggleTypes } from '@parlor/shared/games/boggle/index';
import type { GameIntro } from '../screens.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<BoggleTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
