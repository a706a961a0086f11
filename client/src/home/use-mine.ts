import type { Today } from '@parlor/shared/today';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isReturning, storedToken } from '../page/session.ts';
import type { Beaten } from './ways.tsx';

/** What is the visitor's own. `first` goes above all else, and `rest` below. */
export interface Mine {
  beaten: Beaten;
  today?: Today;
  first?: ComponentChildren;
  rest?: ComponentChildren;
}

/** A newcomer has nothing, and so loads none of the code for it. */
export function useMine(): Mine {
  const [mine, setMine] = useState<Mine>({ beaten: {} });
  useEffect(() => {
    if (isReturning())
      void import('./mine.tsx').then(
        ({ loadMine }) => loadMine(setMine),
        () => {},
      );
  }, [storedToken.value]);
  return mine;
}
