import { type Context, createContext } from 'preact';

/** True on the TV of a private room, which names those who did well and nobody who failed. */
export const PraiseOnly: Context<boolean> = createContext(false);
