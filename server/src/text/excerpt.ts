/** Enough of someone's text to find it by, for a message. */
export function excerpt(text: string): string {
  return text.length > 60 ? `${text.slice(0, 59).replace(/\p{Surrogate}$/u, '')}…` : text;
}
