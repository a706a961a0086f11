// One word's wrong answers, each of which the teacher can rule right.

import { canAccept, type ReportWord, type WrongAnswer } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/class-report';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { count } from '../ui/record-parts.tsx';

export type Rule = (word: ReportWord, text: string, accepted: boolean) => Promise<void>;

/** A chip moves when it is ruled on, and the second half of a double tap must not land on its neighbour. */
const SETTLE_MS = 600;

export function WrongAnswers({ word, language, onRule }: { word: ReportWord; language: string; onRule: Rule }): VNode {
  const [showsAll, showAll] = useState(false);
  const [busy, setBusy] = useState(false);
  const { wrong, rarer = [], accepted = [] } = word;

  async function rule(text: string, isAccepted: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    await onRule(word, text, isAccepted);
    setTimeout(() => setBusy(false), SETTLE_MS);
  }

  function chip(text: string, answer?: WrongAnswer): VNode {
    const face = (
      <>
        {!answer && <Icon name="check" />}
        <bdi lang={language}>{text}</bdi> {answer && <small>({count(answer.count)})</small>}
        {answer?.slip && <small> {t.slips[answer.slip]}</small>}
      </>
    );
    if (word.picked || !canAccept(text)) {
      return (
        <span class="report-wrong" key={text}>
          {face}{' '}
        </span>
      );
    }
    return (
      <button
        type="button"
        class="report-wrong"
        key={text}
        aria-pressed={!answer}
        aria-disabled={busy}
        onClick={() => rule(text, Boolean(answer))}
      >
        <span class="visually-hidden">{t.accept} </span>
        {face}
      </button>
    );
  }

  const shown = (showsAll ? [...wrong, ...rarer] : wrong).map((answer) => chip(answer.text, answer));
  return (
    <>
      {[...accepted.map((text) => chip(text)), ...shown]}
      {rarer.length > 0 && !showsAll && (
        <button type="button" class="report-wrong unprinted" onClick={() => showAll(true)}>
          {t.moreAnswers({ count: rarer.length })}
        </button>
      )}
    </>
  );
}
