// What guests put forward in the lobby for a game to use, such as prompts.

export const MAX_SUGGESTION = 120;
/** From one member, waiting to be used. */
export const MAX_SUGGESTIONS = 5;

export interface Suggestion {
  game: string;
  text: string;
}
