// Whatever Parlor stores says its format, and is brought up to date as it is read. docs/architecture.md lists the chains.

type Stored = Record<string, unknown>;

/** From one format to the next. Once released, a step never changes. */
export type Migration = (stored: Stored) => Stored;

/** `chain` begins with the step from format 1. */
export function migrate<Current>(stored: object, format: number, chain: readonly Migration[]): Current {
  if (format > chain.length + 1) throw new Error(`This was stored in format ${format}, by a newer version of Parlor.`);
  return chain.slice(format - 1).reduce((value, step) => step(value), stored as Stored) as Current;
}
