import type { Profile } from 'parlor/game';

export const profile: Profile = {
  variants: [
    {},
    { rows: 'random', limit: null, lastStick: 'wins', bestOf: 3, turnClock: 'off' },
    { rows: [1], bestOf: 5 },
    { rows: [2, 9, 4, 1, 1, 3, 6, 12], limit: 5, turnClock: 5 },
  ],
  careless: (_, random) => ({ row: random.int(5), take: random.pick([-1, 0, 1, 1.5, 2, 4, 99]) }),
};
