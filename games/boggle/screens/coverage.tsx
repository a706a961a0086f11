import { bold, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { totalFor } from '../rules.ts';
import type { Reader } from './reader.ts';
import './study.css';

/** What the reader found, beside what there was to find. */
export function Coverage({ reader: { words, all, common, sharesList } }: { reader: Reader }): VNode {
  const had = new Set(words);
  const part = common?.filter((word) => had.has(word)).length ?? 0;
  // A masked word is in no list, and still scores.
  const possible = totalFor([...new Set([...all, ...words])]);
  return (
    <>
      {common && common.length > 0 && (
        <p class="boggle-coverage" style={{ '--share': part / common.length }}>
          {t.commonShare({ b: bold, team: sharesList, part, whole: common.length, share: part / common.length })}
        </p>
      )}
      <p>{t.ofPossible({ b: bold, points: totalFor([...had]), possible })}</p>
    </>
  );
}
