import type { Answer } from '@parlor/shared/answer';

/** Set by a room's editor once it has loaded, so that Start can wait for words that are pasted and not yet added. */
export const unsavedWords: { add?: () => Promise<Answer> } = {};
