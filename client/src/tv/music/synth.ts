import type { Phrase, Voice } from './score.ts';

/** Quiet enough to talk over. */
const VOICES: Record<Voice, { type: OscillatorType; gain: number; attack: number }> = {
  bass: { type: 'triangle', gain: 0.2, attack: 0.012 },
  chord: { type: 'triangle', gain: 0.055, attack: 0.02 },
  bell: { type: 'sine', gain: 0.12, attack: 0.005 },
  pluck: { type: 'triangle', gain: 0.075, attack: 0.004 },
  tick: { type: 'sine', gain: 0.03, attack: 0.001 },
};
/** The share of its level that a note has left when it is faded out. */
const DECAYED = 0.04;
const RELEASE_SECONDS = 0.02;

/** Schedules a phrase from `start`, in seconds of the output's context, and gives the time at which it ends. */
export function playPhrase({ beatsPerMinute, beats, notes }: Phrase, output: AudioNode, start: number): number {
  const beat = 60 / beatsPerMinute;
  for (const { voice, pitch, at, length } of notes) {
    const { type, gain, attack } = VOICES[voice];
    const [from, to] = [start + at * beat, start + (at + length) * beat];
    const tone = new OscillatorNode(output.context, { type, frequency: 440 * 2 ** ((pitch - 69) / 12) });
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(gain, from + attack)
      .exponentialRampToValueAtTime(gain * DECAYED, to)
      .linearRampToValueAtTime(0, to + RELEASE_SECONDS);
    tone.connect(envelope).connect(output);
    tone.start(from);
    tone.stop(to + RELEASE_SECONDS);
  }
  return start + beats * beat;
}
