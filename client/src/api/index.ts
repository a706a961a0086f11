// What `import … from 'parlor/client'` gives.

export type { Accepted, Answer, Refusal } from '@parlor/shared/answer';
export type { BotLevel, GameTypes, Score, Seat } from '@parlor/shared/game';
export type { Action, CommandAnswer, Emoji, Reaction, Role, Snapshot } from '@parlor/shared/protocol';
export * from '@parlor/shared/room';
export type * from '../../../games/index.ts';
export { type ClientOptions, type JoinOptions, ParlorClient } from './client.ts';
export type { ClientState } from './state.ts';
export { newToken } from './token.ts';
