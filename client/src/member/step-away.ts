import { navigate } from '../page/router.ts';
import { state } from '../page/session.ts';

/**
 * Before going from one room into another. A room's screen drops the connection as it goes, which must not be the new
 * room's. The seat stays taken, and shows as away.
 */
export async function stepAway(): Promise<void> {
  if (state.peek().status === 'idle') return;
  navigate('');
  await new Promise((resolve) => setTimeout(resolve));
}

/** Whether going elsewhere now would walk out on a match. */
export function isMidMatch(): boolean {
  const { room, you } = state.value;
  return you !== null && room?.match?.finished === false;
}
