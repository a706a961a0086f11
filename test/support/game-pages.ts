// The rooms in which games' browser tests begin.

import { button, createRoom, joinRoom, startMatch, watchRoom } from './pages.ts';
import type { Party } from './party.ts';

/** Ann on a laptop and Bo on a phone, in the first round. */
export async function pairPlaying(party: Party, game: string) {
  const [ann, bo] = [await party.laptop(), await party.phone()];
  await joinRoom(bo, await createRoom(ann, 'Ann'), 'Bo');
  await ann.getByRole('radio', { name: game }).check();
  await startMatch(ann);
  await party.leap(3000);
  return { ann, bo };
}

/** A lobby with a bot, in which Ann has the settings open on her phone, Bo has a dark laptop, and Cy watches. */
export async function mixedLobby(party: Party, game: string) {
  const [ann, cy] = [await party.phone(), await party.phone()];
  const bo = await party.laptop({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const code = await createRoom(ann, 'Ann');
  await joinRoom(bo, code, 'Bo');
  await watchRoom(cy, code, 'Cy');
  await ann.getByRole('radio', { name: game }).check();
  await button(ann, 'Add a bot').click();
  await ann.getByText('Settings', { exact: true }).click();
  return { ann, bo, cy };
}
