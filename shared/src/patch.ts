// How one JSON value differs from the next. The same patches go into a room's log and out to its clients.

import { copyWith } from './copy.ts';

export type Key = string | number;
/** `[path, value]` sets and `[path]` removes an object's key. */
export type Edit = [path: Key[], value: unknown] | [path: Key[]];
export type Patch = Edit[];

type Container = Record<Key, unknown>;

/** Skips whatever has kept its identity, so the cost follows the change and not the size of the values. */
export function diff(before: unknown, after: unknown, at: readonly Key[] = []): Patch {
  const patch: Patch = [];
  if (before !== after) compare(before, after, at.slice(), patch);
  return patch;
}

// `Object.is`, because `===` fetches each value from memory, to rule out NaN.
function compare(before: unknown, after: unknown, path: Key[], patch: Patch): void {
  // A list that has shrunk goes whole: its items have usually shifted, and would all differ.
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    for (let index = 0; index < after.length; index++) {
      if (!Object.is(before[index], after[index])) descend(before[index], after[index], index, path, patch);
    }
  } else if (isRecord(before) && isRecord(after)) {
    let unmatched = 0;
    for (const _key in before) unmatched++;
    for (const key in after) {
      const old = before[key];
      if (old !== undefined) unmatched--;
      if (!Object.is(old, after[key])) descend(old, after[key], key, path, patch);
    }
    if (unmatched > 0) for (const key in before) if (!(key in after)) patch.push([[...path, key]]);
  } else {
    patch.push(after === undefined ? [path.slice()] : [path.slice(), after]);
  }
}

function descend(before: unknown, after: unknown, key: Key, path: Key[], patch: Patch): void {
  path.push(key);
  compare(before, after, path, patch);
  path.pop();
}

function isRecord(value: unknown): value is Container {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Copies only what lies on an edit's path, so that unchanged parts keep their identity. */
export function applyPatch<T>(value: T, patch: Patch): T {
  // Neighbouring edits mostly share their path, and what the last one copied need not be copied again.
  const copies: unknown[] = [];
  let result: unknown = value;
  for (const edit of patch) result = applyEdit(result, edit, 0, copies);
  return result as T;
}

function applyEdit(node: unknown, edit: Edit, depth: number, copies: unknown[]): unknown {
  const key = edit[0][depth];
  if (key === undefined) return edit[1];
  if (!node || copies[depth] !== node) copies[depth] = Array.isArray(node) ? node.slice() : copyWith(node as object);
  const copy = copies[depth] as Container;
  if (edit.length === 1 && depth === edit[0].length - 1) delete copy[key];
  else if (key !== '__proto__') copy[key] = applyEdit(copy[key], edit, depth + 1, copies);
  return copy;
}
