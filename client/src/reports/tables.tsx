import type { ClassReport, Mark } from '@parlor/shared/class-report';
import * as t from '@parlor/shared/messages/class-report';
import * as names from '@parlor/shared/messages/names';
import * as records from '@parlor/shared/messages/records';
import type { VNode } from 'preact';
import { shownName } from '../page/given-names.ts';
import { Icon } from '../ui/icon.tsx';
import { count } from '../ui/record-parts.tsx';

export function Words({ report: { words, language } }: { report: ClassReport }): VNode {
  return (
    <section class="card stack">
      <h2>{t.hardestFirst}</h2>
      <table class="report-words" aria-label={t.hardestFirst}>
        <thead>
          <tr>
            <th>{t.word}</th>
            <th>{t.solved}</th>
            <th>{t.wrongAnswers}</th>
          </tr>
        </thead>
        <tbody>
          {words.map(({ word, clue, solved, asked, wrong }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi lang={language}>{word}</bdi> {clue && <bdi class="hint">{clue}</bdi>}
              </th>
              <td class="report-share" style={{ '--share': solved / asked }}>
                {records.outOf({ part: solved, whole: asked })}
              </td>
              <td>
                {wrong.map(({ text, count: times }) => [
                  <span class="report-wrong" key={text}>
                    <bdi lang={language}>{text}</bdi> <small>({count(times)})</small>
                  </span>,
                  ' ',
                ])}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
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
