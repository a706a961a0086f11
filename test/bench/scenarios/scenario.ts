export interface CommonOptions {
  only?: string;
  profile?: string;
  /** For Parlor's nodes. */
  env?: Record<string, string>;
}

export interface Scenario<Size extends string> {
  about: string;
  /** Each becomes a flag. */
  sizes: Record<Size, [usual: number, help: string]>;
  /** Prints its tables, and resolves with what --json prints. */
  run(options: Record<Size, number> & CommonOptions): Promise<object>;
}

export const scenario = <Size extends string>(definition: Scenario<Size>) => definition;

export const RUNS: [number, string] = [5, 'runs of each row; the table gives their median and range'];

/** The entrants that --only names, or all of them. */
export function chosen<Entrant extends { name: string }>(entrants: Entrant[], { only }: CommonOptions) {
  const names = entrants.map(({ name }) => name);
  const wanted = only?.split(',') ?? names;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`There is no row "${unknown}". Choose from ${names.join(', ')}.`);
  return entrants.filter(({ name }) => wanted.includes(name));
}

/** Starts a server, uses it and stops it. */
export async function using<Service extends { stop(): Promise<void> }, Result>(
  contender: { start(): Promise<Service> },
  use: (service: Service) => Promise<Result>,
) {
  const service = await contender.start();
  try {
    return await use(service);
  } finally {
    await service.stop();
  }
}
