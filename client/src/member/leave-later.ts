// A departure that the server has not heard of is remembered, and made over a connection of its own once it can be.

import { ParlorClient } from '../api/client.ts';
import { href, route } from '../page/router.ts';
import { token } from '../page/session.ts';
import { recall, remember } from '../page/storage.ts';

function seatToGiveUp(): { code: string; member: string } | null {
  return JSON.parse(recall('leaving') || 'null');
}

export function leaveLater(code: string, member: string): void {
  remember('leaving', JSON.stringify({ code, member }));
  void finishLeaving();
}

/** Whoever goes back into the room has changed their mind. */
export function cancelLeaving(code: string): void {
  if (seatToGiveUp()?.code === code) remember('leaving', '');
}

export async function finishLeaving(): Promise<void> {
  const seat = seatToGiveUp();
  if (!seat) return;
  const { code, member } = seat;
  const client = new ParlorClient({ url: href(''), token: token() });
  // A page that has opened at the room's address is on its way back in, though it may not have got that far.
  const isMeant = () => seatToGiveUp()?.code === code && route.peek().path.toUpperCase() !== `R/${code}`;
  // This waits for the line. A TV takes no seat, so it can look first whether there is still one to give up.
  let answer = await client.join({ code, as: 'tv' });
  if (answer.ok && isMeant() && answer.room.members.some(({ id }) => id === member)) {
    answer = await client.join({ code, as: 'player' });
    if (answer.ok && isMeant()) await client.leave();
  }
  client.close();
  if (!answer.ok && answer.retryAfterMs) setTimeout(finishLeaving, answer.retryAfterMs);
  else cancelLeaving(code);
}
