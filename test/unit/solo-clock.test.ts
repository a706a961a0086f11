import { expect, test } from 'vitest';
import { GAMES } from '../../games/index.ts';

test.each(GAMES)('$info.name accepts each clock that the home page offers, and its default is one', (game) => {
  const { defaults, soloClock } = game.info;
  if (!soloClock) return;
  const { setting, choices } = soloClock;
  expect(choices).toContain(Reflect.get(defaults, setting));
  expect(choices.filter((clock) => !game.settings.safeParse({ ...defaults, [setting]: clock }).success)).toEqual([]);
});
