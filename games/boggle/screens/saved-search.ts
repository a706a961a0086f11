// Searches are kept by this browser alone, so a room's results and the match's page share one.

import { recall, remember, useState } from 'parlor/ui';
import { NEW_SEARCH, type SearchState } from './search-state.ts';

const MOST_KEPT = 20;

/** The latest first. */
function savedSearches(): [key: string, search: SearchState][] {
  return JSON.parse(recall('searches') ?? '[]');
}

export function useSavedSearch(key: string): [SearchState, (change: (search: SearchState) => SearchState) => void] {
  const read = (): SearchState | undefined => savedSearches().find(([saved]) => saved === key)?.[1];
  const [search, setSearch] = useState(() => read() ?? NEW_SEARCH);
  function update(change: (search: SearchState) => SearchState): void {
    // Read afresh: another tab may have the same board open.
    const next = change(read() ?? search);
    const others = savedSearches().filter(([saved]) => saved !== key);
    remember('searches', JSON.stringify([[key, next], ...others].slice(0, MOST_KEPT)));
    setSearch(next);
  }
  return [search, update];
}

/** Whether this tab shows the search in place of the review. */
export function useSearching(key: string): [boolean, (searching: boolean) => void] {
  const [open, setOpen] = useState(() => recall('searching', 'sessionStorage'));
  function set(searching: boolean): void {
    remember('searching', searching ? key : '', 'sessionStorage');
    setOpen(searching ? key : null);
  }
  return [open === key, set];
}
