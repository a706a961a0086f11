// What `import … from 'parlor/client'` gives.

export type { Accepted, Answer, Refusal } from '@parlor/shared/answer';
export type { BotLevel, GameTypes, Score, Seat } from '@parlor/shared/game';
export type { BluffTypes } from '@parlor/shared/games/bluff/index';
export type { BoggleTypes } from '@parlor/shared/games/boggle/index';
export type { CategoriesTypes } from '@parlor/shared/games/categories/index';
export type { HangmanTypes } from '@parlor/shared/games/hangman/index';
export type { NimTypes } from '@parlor/shared/games/nim/index';
export type { ScrambleTypes } from '@parlor/shared/games/scramble/index';
export type { Action, CommandAnswer, Emoji, Reaction, Role, Snapshot } from '@parlor/shared/protocol';
export * from '@parlor/shared/room';
export { type ClientOptions, type JoinOptions, ParlorClient } from './client.ts';
export type { ClientState } from './state.ts';
export { newToken } from './token.ts';
