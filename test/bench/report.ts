// Progress goes to standard error and results to standard output, as Markdown tables.

type Figures = Record<string, number>;

export const progress = (line: string) => console.error(`[${clock(process.uptime())}] ${line}`);

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function percentile(values: number[], percent: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const place = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
  return below + (above - below) * (place % 1);
}

export const round = (value: number) => Number(Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3));

/**
 * Measures each entrant `runs` times, taking turns and starting one further along each time, so that a machine whose
 * speed drifts favours none. Prints medians with their ranges, and resolves with the medians by name.
 */
export async function compare<Entrant extends { name: string }, Result extends Figures>(
  entrants: Entrant[],
  runs: number,
  columns: Partial<Record<keyof Result, string>>,
  measure: (entrant: Entrant) => Promise<Result>,
) {
  const results = new Map(entrants.map(({ name }) => [name, [] as Result[]]));
  for (let run = 0; run < runs; run++) {
    for (let turn = 0; turn < entrants.length; turn++) {
      const entrant = entrants[(run + turn) % entrants.length]!;
      progress(`Run ${run + 1} of ${runs}: ${entrant.name}`);
      results.get(entrant.name)!.push(await measure(entrant));
    }
  }

  const keys = Object.keys(columns);
  const valuesOf = (name: string, key: string) => results.get(name)!.map((result) => result[key]!);
  printTable(
    ['', ...(Object.values(columns) as string[])],
    entrants.map(({ name }) => [name, ...keys.map((key) => withRange(valuesOf(name, key)))]),
  );
  const medians = (name: string) => keys.map((key) => [key, round(percentile(valuesOf(name, key), 50))]);
  return Object.fromEntries(entrants.map(({ name }) => [name, Object.fromEntries(medians(name)) as Result]));
}

function withRange(values: number[]) {
  if (values.some(Number.isNaN)) return '–';
  const [low, middle, high] = [0, 50, 100].map((percent) => round(percentile(values, percent)));
  return values.length > 1 ? `${middle} (${low}–${high})` : String(middle);
}

export function printTable(head: string[], rows: (string | number)[][]) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => String(row[column]).length)));
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell, at) => `${cell}`.padEnd(widths[at]!)).join(' | ')} |`;
  console.log(['', line(head), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n'));
}

/** Each target is an upper limit. A miss is reported, and is not an error. What was not measured is left out. */
export function printTargets(targets: [measure: string, measured: number, atMost: number][]) {
  printTable(
    ['Measure', 'Measured', 'At most', 'Target'],
    targets
      .filter(([, value]) => !Number.isNaN(value))
      .map(([measure, value, limit]) => [measure, round(value), limit, value <= limit ? 'met' : 'MISSED']),
  );
}
