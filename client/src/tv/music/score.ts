// The TV's music, as notes. It is all in C major, as are the page's beeps, so that they may sound together.

export type Voice = 'bass' | 'chord' | 'bell' | 'pluck' | 'tick';

export interface Note {
  voice: Voice;
  /** A MIDI number: 60 is middle C. */
  pitch: number;
  /** Both in beats. */
  at: number;
  length: number;
}

export interface Phrase {
  beatsPerMinute: number;
  beats: number;
  notes: Note[];
}

export type Loop = 'lobby' | 'thinking';
export type Sting = 'reveal' | 'podium';

const CHORDS = {
  C: [48, 52, 55],
  Dm: [50, 53, 57],
  Em: [52, 55, 59],
  F: [41, 45, 48],
  G: [43, 47, 50],
  Am: [45, 48, 52],
} as const;

type Chord = keyof typeof CHORDS;

/** A bar is a chord and eight quavers of tune, in which 0 is a rest. */
const LOBBY: [Chord, number[]][] = [
  ['C', [76, 0, 79, 0, 0, 76, 74, 72]],
  ['Am', [0, 72, 0, 69, 76, 0, 0, 0]],
  ['F', [77, 0, 81, 0, 0, 77, 76, 74]],
  ['G', [0, 74, 0, 71, 79, 0, 0, 0]],
  ['Em', [79, 0, 0, 76, 0, 71, 76, 0]],
  ['Am', [81, 0, 79, 76, 0, 0, 72, 0]],
  ['Dm', [74, 77, 0, 81, 0, 77, 0, 74]],
  ['G', [71, 0, 74, 0, 67, 0, 0, 0]],
];
const THINKING: Chord[] = ['Am', 'Am', 'F', 'F', 'Dm', 'Dm', 'Em', 'G'];
const THINKING_TEMPO = { calm: 84, urgent: 148 };
/** How late an off-beat comes, in beats. */
const SWING = 0.12;

const note = (voice: Voice, pitch: number, at: number, length: number): Note => ({ voice, pitch, at, length });
const chordAt = (chord: Chord, at: number, length: number): Note[] =>
  CHORDS[chord].map((pitch) => note('chord', pitch + 12, at, length));

/** `urgency` runs from 0 to 1 as the clock runs out. */
export function barOf(loop: Loop, number: number, urgency: number): Phrase {
  return loop === 'lobby' ? lobbyBar(number) : thinkingBar(number, urgency);
}

/** The tune is heard on two passes of three, the second time an octave down, so that a long wait does not grate. */
function lobbyBar(number: number): Phrase {
  const [chord, tune] = LOBBY[number % LOBBY.length] as [Chord, number[]];
  const [root, , fifth] = CHORDS[chord];
  const pass = Math.floor(number / LOBBY.length) % 3;
  const melody = tune.flatMap((pitch, quaver) =>
    pitch === 0 || pass === 2 ? [] : note('bell', pitch - 12 * pass, quaver / 2 + (quaver % 2) * SWING, 1.2),
  );
  const backing = [0, 2].flatMap((beat) => [
    note('bass', beat === 0 ? root : fifth, beat, 1.4),
    ...chordAt(chord, beat + 1, 0.7),
    note('tick', 96, beat + 1.5 + SWING, 0.08),
  ]);
  return { beatsPerMinute: 108, beats: 4, notes: [...backing, ...melody] };
}

/** No tune, since people are thinking. Half a bar, so that the tempo follows the clock closely. */
function thinkingBar(number: number, urgency: number): Phrase {
  const chord = THINKING[Math.floor(number / 2) % THINKING.length] as Chord;
  const [root, third, fifth] = CHORDS[chord];
  const figure = number % 2 === 0 ? [root, fifth, root + 12, fifth] : [third + 12, fifth, root + 12, third];
  const ticks = urgency > 0.7 ? [0, 0.5, 1, 1.5] : [0, 1];
  return {
    beatsPerMinute: THINKING_TEMPO.calm + (THINKING_TEMPO.urgent - THINKING_TEMPO.calm) * urgency,
    beats: 2,
    notes: [
      note('bass', root, 0, 1.2),
      ...figure.map((pitch, quaver) => note('pluck', pitch + 12, quaver / 2, 0.6)),
      ...ticks.map((at, nth) => note('tick', nth % 2 === 0 ? 96 : 91, at, 0.08)),
    ],
  };
}

const run = (pitches: number[], from: number, step: number): Note[] =>
  pitches.map((pitch, nth) => note('bell', pitch, from + nth * step, 1));

export const STINGS: Record<Sting, Phrase> = {
  reveal: {
    beatsPerMinute: 132,
    beats: 4,
    notes: [
      ...run([67, 71, 74, 77], 1, 0.25),
      ...chordAt('G', 1, 1),
      ...chordAt('C', 2, 2),
      note('bass', 48, 2, 2),
      note('bell', 84, 2, 2),
    ],
  },
  podium: {
    beatsPerMinute: 132,
    beats: 10,
    notes: [
      ...(['F', 'G'] as const).flatMap((chord, nth) => [
        ...chordAt(chord, 2 + 2 * nth, 2),
        note('bass', CHORDS[chord][0], 2 + 2 * nth, 2),
        ...run(
          CHORDS[chord].map((pitch) => pitch + 36),
          2 + 2 * nth,
          0.5,
        ),
      ]),
      ...chordAt('C', 6, 4),
      note('bass', 48, 6, 4),
      ...[76, 79, 84].map((pitch) => note('bell', pitch, 6, 3)),
    ],
  },
};
