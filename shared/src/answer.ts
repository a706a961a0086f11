// Refusals are returned, never thrown: a wrong move is an ordinary part of a game.

export interface Refusal {
  ok: false;
  /** Stable, for programs. docs/protocol.md lists them. */
  code: string;
  /** Which of the code's sentences this is, if it has several. */
  variant?: string;
  /** What the sentence is filled in with. */
  params?: Record<string, Param>;
  /** A sentence for the player. It is sent in English, and the page words it again from the fields above. */
  message: string;
  /** Present when the same request may succeed after a wait. */
  retryAfterMs?: number;
}

export type Param = string | number | boolean | readonly string[] | Refusal | readonly Refusal[];

export type Accepted<T extends object = object> = { ok: true } & T;
export type Answer<T extends object = object> = Accepted<T> | Refusal;

export const OK: Accepted = { ok: true };

export function retryAfter(retryAfterMs: number, refusal: Refusal): Refusal {
  return { ...refusal, retryAfterMs };
}

/** For what only a program or the command line can meet. A refusal that a player may read comes from a catalogue. */
export function refuse(code: string, message: string, retryAfterMs?: number): Refusal {
  return retryAfterMs === undefined ? { ok: false, code, message } : { ok: false, code, message, retryAfterMs };
}
