// The frame of a match, as one chunk that the lobby does without.

import { MatchTitle, Play } from './play.tsx';

export default { MatchTitle, Play };
