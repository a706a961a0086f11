import { type ClassReport, canAccept, type Mark, type ReportWord } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/class-report';
import * as names from '@parlor/shared/messages/names';
import * as records from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { shownName } from '../page/given-names.ts';
import { Icon } from '../ui/icon.tsx';
import { count } from '../ui/record-parts.tsx';
import { type Rule, WrongAnswers } from './wrong-answers.tsx';

export function Words({ report: { words, language }, onRule }: { report: ClassReport; onRule: Rule }): VNode {
  // A ruling makes its word easier, which must not move the row from under the teacher's finger.
  const order = useRef<string[]>([]);
  const isRuled = words.some(({ accepted }) => accepted);
  order.current = [...new Set([...(isRuled ? order.current : []), ...words.map(keyOf)])];
  const rows = words.toSorted((a, b) => order.current.indexOf(keyOf(a)) - order.current.indexOf(keyOf(b)));
  const canRule = words.some(({ picked, wrong }) => !picked && wrong.some(({ text }) => canAccept(text)));
  return (
    <section class="card stack">
      <h2>{t.hardestFirst}</h2>
      {canRule && <p class="hint unprinted">{t.tapToAccept}</p>}
      <table class="report-words" aria-label={t.hardestFirst}>
        <thead>
          <tr>
            <th>{t.word}</th>
            <th>{t.solved}</th>
            <th>{t.wrongAnswers}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((word) => (
            <tr key={keyOf(word)}>
              <th scope="row">
                <bdi lang={language}>{word.word}</bdi> {word.clue && <bdi class="hint">{word.clue}</bdi>}
              </th>
              <td class="report-share" style={{ '--share': word.solved / word.asked }}>
                {records.outOf({ part: word.solved, whole: word.asked })}
              </td>
              <td>
                <WrongAnswers word={word} language={language} onRule={onRule} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function keyOf({ word, clue }: ReportWord): string {
  return `${word}\n${clue}`;
}

export function Grid({ report: { words, pupils, language } }: { report: ClassReport }): VNode {
  const hasWords = words.length > 0;
  const isShared = pupils.some(({ shared }) => shared);
  return (
    <section class="card stack">
      <h2>{t.byPupil}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
      <section class="report-scroll" aria-label={t.byPupil} tabIndex={0}>
        <table class="report-grid">
          <thead>
            <tr>
              <th>{records.player}</th>
              {words.map(({ word }, at) => (
                <th key={at}>
                  <bdi class="report-upright" lang={language}>
                    {word}
                  </bdi>
                </th>
              ))}
              {hasWords && <th>{t.solved}</th>}
              <th>{records.points}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ name, marks, solved, asked, points, shared, unfinished }, row) => (
              <tr key={row}>
                <th scope="row">
                  <bdi>{shared ? names.everyone : shownName({ name })}</bdi>{' '}
                  {unfinished && <small class="muted">{t.unfinished}</small>}
                </th>
                {marks.map((mark, at) => (isShared && !mark ? <td key={at} /> : <Cell key={at} mark={mark} />))}
                {hasWords && <td>{asked > 0 ? records.outOf({ part: solved, whole: asked }) : isShared || '–'}</td>}
                <td>{shared || count(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {hasWords && <p class="hint">{isShared ? t.sharedLegend : t.legend}</p>}
    </section>
  );
}

/** A tick or a cross, and not colour alone: reports are printed in grey. */
function Cell({ mark }: { mark: Mark | null }): VNode {
  if (!mark) return <td>–</td>;
  const { solved, asked, misses } = mark;
  return (
    <td data-solved={solved === asked}>
      <span role="img" aria-label={t.mark({ solved, asked, misses })}>
        {asked > 1 ? `${solved}/${asked}` : <Icon name={solved ? 'check' : 'close'} />}
        {asked === 1 && misses > 0 && <small>{misses}</small>}
      </span>
    </td>
  );
}
