// A patch in few bytes, as the socket sends it and the log stores it: a flat list of places, each with its value.
//
// Edits cluster, so a place is given from the parent of the edit before it, even one in an earlier patch. A bare key
// has that same parent. `[n, ...keys]` keeps the parent's first n keys and goes on from there. `null` in front of a
// place removes it, and no value follows.

import type { Key, Patch } from './patch.ts';

export type PackedPatch = unknown[];

export function pack(patch: Patch, start: readonly Key[]): [packed: PackedPatch, parent: readonly Key[]] {
  const packed: PackedPatch = [];
  let parent = start;
  for (const edit of patch) {
    const [path] = edit;
    let kept = 0;
    while (kept < path.length - 1 && path[kept] === parent[kept]) kept++;
    if (edit.length === 1) packed.push(null);
    if (kept === parent.length && kept === path.length - 1) packed.push(path[kept]);
    else {
      packed.push([kept as Key].concat(path.slice(kept)));
      parent = path.slice(0, -1);
    }
    if (edit.length === 2) packed.push(edit[1]);
  }
  return [packed, parent];
}

export function unpack(packed: PackedPatch, start: readonly Key[]): [patch: Patch, parent: readonly Key[]] {
  const patch: Patch = [];
  let parent = start;
  for (let at = 0; at < packed.length; at += 2) {
    const removes = packed[at] === null;
    const place = packed[removes ? at + 1 : at] as Key | [number, ...Key[]];
    const path = Array.isArray(place) ? [...parent.slice(0, place[0]), ...place.slice(1)] : [...parent, place];
    if (Array.isArray(place)) parent = path.slice(0, -1);
    patch.push(removes ? [path] : [path, packed[at + 1]]);
  }
  return [patch, parent];
}
