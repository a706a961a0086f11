import { checkGame } from 'parlor/game';
import { test } from 'vitest';
import game from '../server/index.ts';
import { profile } from './profile.ts';

test('does all that a room asks of a game', () => checkGame(game, profile));
