import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

export interface Metrics {
  registry: Registry;
  rooms: Gauge;
  connections: Gauge;
  countCommand(outcome: string): void;
  commitSeconds: Histogram;
  conflicts: Counter;
  timerLateSeconds: Histogram;
  /** For what only some servers have. */
  gauge(name: string, help: string): Gauge;
}

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** The process's own figures, event-loop lag among them, take a sampling timer: ask for them only if anyone will look. */
export function createMetrics(ofProcess: boolean): Metrics {
  const registry = new Registry();
  if (ofProcess) collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `parlor_${name}`, help, registers: [registry] });
  // Handed over when someone looks, since a labelled counter checks its labels at every count.
  const outcomes = new Map<string, number>();
  new Counter({
    ...named('commands_total', 'Commands by outcome: ok or a code'),
    labelNames: ['outcome'],
    collect() {
      for (const [outcome, count] of outcomes) this.inc({ outcome }, count);
      outcomes.clear();
    },
  });
  return {
    registry,
    gauge: (name, help) => new Gauge(named(name, help)),
    rooms: new Gauge(named('rooms', 'Rooms that this node holds')),
    connections: new Gauge(named('connections', 'Open sockets')),
    countCommand: (outcome) => void outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1),
    commitSeconds: new Histogram({ ...named('commit_seconds', 'Time to append to a room'), buckets: SECONDS }),
    conflicts: new Counter(named('conflicts_total', 'Appends that lost to another node')),
    timerLateSeconds: new Histogram({
      ...named('timer_late_seconds', 'How late deadlines were met'),
      buckets: SECONDS,
    }),
  };
}
