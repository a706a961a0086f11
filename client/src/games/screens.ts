// What a game gives the page. The frame around it shows the round's clock, the countdown, pauses, the host's controls,
// the standings and the podium.

import type { GameTypes, Seat } from '@parlor/shared/game';
import type { Language } from '@parlor/shared/language';
import type { CommandAnswer } from '@parlor/shared/protocol';
import type { MatchView, RoomView, RoundResult, SeatView } from '@parlor/shared/room';
import type { AllDayHint } from '@parlor/shared/today';
import type { ComponentType } from 'preact';

export interface SettingsProps<T extends GameTypes> {
  settings: T['settings'];
  room: RoomView;
  change(settings: Partial<T['settings']>): void;
}

/** A how-to explains only the rules that these put in play. */
export interface HowToProps<T extends GameTypes> {
  settings: T['settings'];
  /** How many will play, bots included. */
  players: number;
}

export interface RoundProps<T extends GameTypes> {
  match: MatchView<T>;
  view: T['view'];
  /** Both null for anyone who is only watching this round. */
  seat: Seat | null;
  own: T['own'] | null;
  /** A big screen that takes no input. */
  tv: boolean;
  /**
   * Resolves once the server has decided, by which time the views show the move. If it has to wait and then does not
   * count, the frame tells the player, and calls it by `label`. With an empty one, it says nothing.
   */
  play(move: T['move'], label?: string): Promise<CommandAnswer<T['reply']>>;
}

export interface ReviewProps<T extends GameTypes> {
  /** Of the match's words. */
  language: Language;
  settings: T['settings'];
  seats: SeatView[];
  result: RoundResult<T['review']>;
  /** The reader's seat, if they played. */
  seat: Seat | null;
  /** From 0 to 1 as the results unfold, in step on every screen. At 1 all is shown and can be explored. */
  progress: number;
  /** A TV's reveal shows the totals too: see `StagedReveal`. */
  tv: boolean;
}

export interface ReplayProps<T extends GameTypes> {
  language: Language;
  settings: T['settings'];
  seats: SeatView[];
  review: T['review'];
  /** Moves made so far, from 0 to `replaySteps`. */
  step: number;
}

export interface AllDayProps {
  id: string;
  language: Language;
  puzzle: unknown;
  /** Those found, in order, and those that a hint gave away. */
  common: string[];
  bonus: string[];
  shown: string[];
  /** Common words left, by length. */
  left: [length: number, count: number][];
  hint: AllDayHint | null;
  givenAway: string | null;
  written(word: string): string;
  /** Whether it counts. It needs no network. */
  play(word: string): boolean;
  askHint(length?: number): void;
}

/** The default export of `games/<game>/intro.ts`: all that the lobby needs, so that it loads no more of the game. */
export interface GameIntro<T extends GameTypes = GameTypes> {
  /** A picture and a few lines, which size themselves by the font: it is shown on phones and on the TV. */
  HowToPlay: ComponentType<HowToProps<T>>;
  /** The host's form. The lobby folds it away. */
  Settings: ComponentType<SettingsProps<T>>;
  /** Shown to every member in the lobby while the game is next, or still to come in the night. */
  Lobby?: ComponentType;
  /** A few words per notable setting, shown to everyone: `['4×4', '3:00']`. */
  summary(settings: T['settings']): string[];
  /** Roughly how long a match takes, reveals included. Not rounded. */
  minutes(settings: T['settings'], players: number): number;
}

/** The default export of `games/<game>/index.tsx`. */
export interface GameScreens<T extends GameTypes = GameTypes> extends GameIntro<T> {
  /** Mounted afresh for each round. In a pause it stays mounted, hidden, with its last views. */
  Round: ComponentType<RoundProps<T>>;
  Review: ComponentType<ReviewProps<T>>;
  Replay: ComponentType<ReplayProps<T>>;
  replaySteps(review: T['review']): number;
  /** In `all-day.tsx`, for the service worker to keep it. */
  AllDay?: ComponentType<AllDayProps>;
  /** Buttons for whoever is in charge, once the round is scored. */
  HostTools?: ComponentType<{ match: MatchView; review: T['review'] }>;
  /** Draws the `picture` of one of the game's highlights, as wide as its parent. */
  Picture?: ComponentType<{ picture: unknown; label: string }>;
  /** How far those who played together got. */
  sharedResult?(review: T['review']): string;
  /** The `progress` from which a phone shows the new totals, where they would otherwise give the ending away. */
  totalsAt?: number;
}
