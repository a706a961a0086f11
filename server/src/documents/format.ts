// Documents and blobs are migrated as they are read, and stored in today's format when they next change.
// Each kind counts its own formats: one that does not say its format is in format 1.

import { type Migration, migrate } from '../migrate.ts';

export function encode(value: object, migrations: Migration[] = []): string {
  const format = migrations.length + 1;
  return JSON.stringify(format === 1 ? value : { format, ...value });
}

export function decode<T>(text: string, migrations: Migration[] = []): T {
  return upgrade(JSON.parse(text), migrations);
}

/** As JSON in today's format. It is parsed only if it has to be migrated. */
export function decodeAsJson(text: string, migrations: Migration[] = []): string {
  const [head = '{', format = 1] = /^\{"format":(\d+),/.exec(text) ?? [];
  const isCurrent = Number(format) === migrations.length + 1;
  return isCurrent ? `{${text.slice(head.length)}` : JSON.stringify(decode(text, migrations));
}

export function upgrade<T>(stored: object, migrations: Migration[] = []): T {
  const { format = 1, ...value }: { format?: number } = stored;
  return migrate(value, format, migrations);
}
