import { Webhook } from 'standardwebhooks';
import type { Clock } from '../clock.ts';
import type { Receiver } from './outbox.ts';

/** Posts as Standard Webhooks has it. */
export function webhook(url: string, secret: string, clock: Clock): Receiver {
  const signer = new Webhook(secret);
  return async (match, signal) => {
    const body = JSON.stringify({ type: 'match.finished', timestamp: new Date(match.finishedAt), data: match });
    const now = new Date(clock.now());
    const headers = {
      'content-type': 'application/json',
      'webhook-id': match.id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': signer.sign(match.id, now, body),
    };
    // A redirect would take pupils' names to wherever it points.
    const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'error' });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The receiver answered ${response.status}.`);
  };
}
