/** Enough of someone's text to find it by, for a message. */
export function excerpt(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…` : text;
}
