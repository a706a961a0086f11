import type { GameIntro } from 'parlor/ui';
import type { NimTypes } from '../info.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<NimTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
