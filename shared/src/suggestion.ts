// What guests put forward in the lobby for a game to use, such as prompts.

export const MAX_SUGGESTION = 120;
/** From one member, waiting to be used. */
export const MAX_SUGGESTIONS = 5;

export interface Suggestion {
  game: string;
  text: string;
}

declare module './room.ts' {
  interface YouView {
    /** Those still to be used, if any: one's own, and for the host also everyone else's. */
    suggestions?: (Suggestion & { by: string })[];
  }
}
