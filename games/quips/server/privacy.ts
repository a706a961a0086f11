import type { Privacy, Reader } from 'parlor/game';
import type { Quip, QuipsTypes } from '../info.ts';

export const privacy: Privacy<QuipsTypes, unknown> = {
  view: (view, reader) => ({ ...view, verdict: view.verdict.map((quip) => shown(quip, reader)) }),
  review: (review, reader) => ({
    ...review,
    prompts: review.prompts.map(({ prompt, quips }) => ({ prompt, quips: quips.map((quip) => shown(quip, reader)) })),
  }),
};

/** Only a joke that won is named, and a leader's flop is not. */
function shown(quip: Quip, reader: Reader): Quip {
  return quip.seat === reader.seat || (quip.won && reader.mayName(quip.seat))
    ? quip
    : { ...quip, seat: reader.unnamed[0] };
}
