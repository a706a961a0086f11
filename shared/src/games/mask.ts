// How a word looks once the room's filter has caught it.

export const MASK = '•';
/** Where masked words must be told apart, the other signs number them. */
export const MASK_SIGNS: string = `${MASK}*#%&@`;

export function isMasked(word: string): boolean {
  return word !== '' && MASK_SIGNS.includes(word.charAt(0));
}
