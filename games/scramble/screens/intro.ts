import type { GameIntro } from 'parlor/ui';
import type { ScrambleTypes } from '../info.ts';
import { HowToPlay } from './how-to-play.tsx';
import { minutes, Settings, summary } from './settings.tsx';

const intro: GameIntro<ScrambleTypes> = { HowToPlay, Settings, summary, minutes };

export default intro;
