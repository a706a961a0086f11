import { gameInfo } from '@parlor/client/page/game-infos';
import { nightsIn } from '@parlor/client/room/night/presets';
import { expect, test } from 'vitest';
import { must, startServer } from '../support/server.ts';

test.each(nightsIn('en'))(
  'the night $name can be played to its end by two, by three and by a full room',
  async ({ games }) => {
    const server = await startServer({ commandsPerSecond: 10_000 });
    for (const players of [2, 3, 100]) {
      const host = await server.host();
      await server.join(host.code, 'Bo');
      for (let count = 2; count < players; count++) must(await host.send({ type: 'addBot' }));
      must(await host.send({ type: 'planNight', games }));
      for (const { game } of games) {
        await server.start(host);
        const { round, game: playing } = host.state.room!.match!;
        expect(playing).toBe(game);
        must(await host.send({ type: 'endRound', round }));
        if (!host.state.room!.match!.finished) must(await host.send({ type: 'endMatch', round }));
      }
      expect(host.state.room!.night!.played).toBe(games.length);
    }
  },
);

test.each(nightsIn('en').slice(0, 3))(
  'the night $name opens with a laugh, and alternates loud and quiet',
  ({ games }) => {
    const moods = games.map(({ game, settings }) => {
      const { mood, nights } = gameInfo(game)!;
      return nights!.find((slot) => slot.settings === settings)?.mood ?? mood ?? 'quiet';
    });
    expect(moods[0]).toBe('laugh');
    expect(moods.map((mood) => mood === 'quiet')).toEqual(moods.map((_, at) => at % 2 === 1));
  },
);
