// The frame of a match, as one chunk that the lobby does without.

import { LostMoves } from './lost-moves.tsx';
import { MatchTitle, Play } from './play.tsx';

export default { LostMoves, MatchTitle, Play };
