import { must, Table } from '../../../test/support/table.ts';
import type { HangmanSettings, HangmanTypes } from '../info.ts';

type Options = Omit<NonNullable<ConstructorParameters<typeof Table>[0]>, 'game' | 'settings'>;

export class HangmanTable extends Table<HangmanTypes> {
  /** With a `list`, the words come from it. */
  constructor(settings: Partial<HangmanSettings> = {}, options: Options = {}) {
    super({ game: 'hangman', settings: { ...(options.list && { source: 'list' }), ...settings }, ...options });
  }

  guess(text: string, who = 'Ann') {
    return this.move(who, { type: 'guess', text });
  }

  /** Guesses that must all be taken. Answers with the last reply. */
  guesses(texts: Iterable<string>, who = 'Ann') {
    return [...texts].map((text) => must(this.guess(text, who)).reply!).at(-1)!;
  }

  set(word: string, who = 'Ann', confirm = false) {
    return this.move(who, { type: 'set', word, confirm });
  }

  board(who = 'Ann') {
    return (this.round.table ?? this.you(who).own!.board)!;
  }

  /** The public view of the round. */
  get round() {
    return this.match.view!;
  }

  get review() {
    return this.match.result!.review;
  }

  get scores() {
    return this.match.result!.scores;
  }

  /** Ends the round if need be, and waits for the next. Answers with the word that was played. */
  nextWord() {
    if (this.match.phase === 'playing') must(this.send(this.host, { type: 'endRound', round: this.room.round }));
    const { word } = this.review;
    this.waitFor(() => this.match.phase !== 'reveal');
    return word!;
  }
}

/** A started round of one known word. */
export function playing(word: string, settings: Partial<HangmanSettings> = {}, people = ['Ann']) {
  return new HangmanTable(settings, { list: [word], people }).start();
}
