// What one side of an entry asks for, and what it accepts.

import { askedWhole, plainForm, splitArticle, withoutQuotes, writtenForms } from '@parlor/shared/games/entry';
import { markAnswer } from '@parlor/shared/games/marking';
import { DEFAULT_LANGUAGE } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/lists';
import type { VNode } from 'preact';
import { Switch } from '../ui/fields.tsx';

/** Beside the plain form, and with any settings. */
function alsoRight(side: string): string[] {
  const forms = writtenForms(side).flatMap((form) => [form, splitArticle([form]).rest.join('')]);
  const isRight = (form: string): boolean => markAnswer(form, { word: side }, DEFAULT_LANGUAGE).is === 'right';
  return [...new Set(forms)].filter((form) => form !== plainForm(side) && isRight(form));
}

/** Nothing, for a side that asks and accepts only itself. */
export function Answers({ side }: { side: string }): VNode | null {
  const [asked, also] = [plainForm(side), alsoRight(side)];
  if (asked === side && also.length === 0) return null;
  return (
    <span class="word-list-answers">
      {asked !== side && <span>{t.asked({ word: <bdi>{asked}</bdi> })} </span>}
      {also.length > 0 && <span>{t.alsoRight({ words: <bdi>{also.join(' · ')}</bdi> })}</span>}
    </span>
  );
}

export function AnswersInFull({ side, onChange }: { side: string; onChange(side: string): void }): VNode {
  const [asked, also, inner] = [plainForm(side), alsoRight(side), withoutQuotes(side)];
  return (
    <>
      <div class="word-list-asked" role="status">
        <p>{t.asked({ word: <bdi>{asked}</bdi> })}</p>
        <p>{also.length > 0 ? t.alsoRight({ words: <bdi>{also.join(' · ')}</bdi> }) : t.nothingElse}</p>
      </div>
      {asked !== side && (
        <Switch label={t.askWhole} value={inner !== null} onChange={() => onChange(inner ?? askedWhole(side))} />
      )}
    </>
  );
}
