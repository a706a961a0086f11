// What the server read in pasted text or a file, and the host's say in it.

import * as t from '@parlor/shared/messages/lists';
import { type ListEntry, type ListPreview, MAX_SEPARATOR_LENGTH, type ReadOptions } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { Segmented, Select, Switch, TextField } from '../ui/fields.tsx';
import { Answers } from './answers.tsx';
import type { Incoming } from './incoming.ts';
import { Reasons } from './reasons.tsx';

const PREVIEW_ROWS = 100;
const SHAPES = [
  { value: false, label: t.wordsAndClues },
  { value: true, label: t.justWords },
];
const ENCODINGS = Object.entries({
  'utf-8': 'UTF-8',
  'windows-1252': t.encodings.western,
  'windows-1250': t.encodings.central,
  'windows-1251': t.encodings.cyrillic,
  'windows-1253': t.encodings.greek,
  'windows-1254': t.encodings.turkish,
  'windows-1257': t.encodings.baltic,
  macintosh: 'Mac OS Roman',
}).map(([value, label]) => ({ value, label }));

export function Preview({ incoming }: { incoming: Incoming }): VNode | null {
  const preview = incoming.preview.value;
  if (!preview) return null;
  const { entries, warnings, encoding, skipped, skippedCount, sheets = [] } = preview;
  const others = ENCODINGS.some(({ value }) => value === encoding)
    ? []
    : [{ value: `${encoding}`, label: `${encoding}` }];
  return (
    <section class="word-list-preview stack" aria-label={t.preview}>
      {warnings.map(({ code, message }) => (
        <p class="word-list-warning" role="status" key={code}>
          {message}
        </p>
      ))}
      {sheets.length > 1 && (
        <Select
          label={t.sheet}
          value={incoming.options.value.sheet ?? preview.sheet ?? ''}
          options={sheets.map((name) => ({ value: name, label: name }))}
          onChange={(sheet) => incoming.divide({ sheet })}
        />
      )}
      {!incoming.error.value && (
        <EntryTable caption={t.read({ count: entries.length })} entries={entries} limit={PREVIEW_ROWS} />
      )}
      {(preview.titles.length > 1 || preview.header || 'header' in incoming.options.value) && (
        <ColumnChoice preview={preview} options={incoming.options.value} choose={(next) => incoming.choose(next)} />
      )}
      {encoding && (
        <Select
          label={t.encoding}
          value={incoming.options.value.encoding ?? encoding}
          options={[...ENCODINGS, ...others]}
          onChange={(next) => incoming.choose({ encoding: next })}
        />
      )}
      <Reasons title={t.skippedCount({ count: skippedCount })} label={t.skipped} items={skipped} count={skippedCount} />
    </section>
  );
}

export function Separators({ incoming }: { incoming: Incoming }): VNode {
  const field = (name: 'separator' | 'rowSeparator', label: string): VNode => (
    <TextField
      label={label}
      value={incoming.options.value[name] ?? ''}
      maxLength={MAX_SEPARATOR_LENGTH}
      autocapitalize="off"
      autocomplete="off"
      onChange={(text) => incoming.divide({ [name]: text || undefined })}
    />
  );
  return (
    <details class="word-list-skipped word-list-dividing" open={incoming.isJunk.value}>
      <summary>{t.separators}</summary>
      <div class="word-list-separators">
        {field('separator', t.separator)}
        {field('rowSeparator', t.rowSeparator)}
      </div>
      <p class="hint">{t.separatorsHint}</p>
    </details>
  );
}

interface ColumnChoiceProps {
  preview: ListPreview;
  options: ReadOptions;
  choose(options: ReadOptions): void;
}

function ColumnChoice({ preview: { titles, columns, header }, options, choose }: ColumnChoiceProps): VNode {
  const usual = columns ?? { word: 1, clue: 2 };
  const { word = usual.word, clue = usual.clue, justWords = columns === null } = options;
  const named = titles.map((title, at) => ({ value: at + 1, label: `${at + 1} · ${title}` }));
  return (
    <>
      {titles.length > 1 && (
        <Segmented
          label={t.readAs}
          value={justWords}
          options={SHAPES}
          onChange={(next) => choose({ justWords: next, word, clue })}
        />
      )}
      {titles.length > 1 && !justWords && (
        <>
          <Select
            label={t.wordColumn}
            value={word}
            options={named}
            onChange={(next) => choose({ word: next, clue: next === clue ? word : clue })}
          />
          <Select<number | null>
            label={t.clueColumn}
            value={clue}
            options={[...named.filter(({ value }) => value !== word), { value: null, label: t.noColumn }]}
            onChange={(next) => choose({ word, clue: next })}
          />
          {titles.length > 2 && (
            <Select<number | null>
              label={t.noteColumn}
              value={columns?.note ?? null}
              options={[
                ...named.filter(({ value }) => value !== word && value !== clue),
                { value: null, label: t.noNotes },
              ]}
              onChange={(note) => choose({ word, clue, note })}
            />
          )}
          {clue !== null && (
            <Button icon="shuffle" onClick={() => choose({ word: clue, clue: word })}>
              {t.swap}
            </Button>
          )}
        </>
      )}
      <Switch label={t.hasHeader} value={options.header ?? header} onChange={(next) => choose({ header: next })} />
    </>
  );
}

export function EntryTable({
  caption,
  entries,
  limit,
}: {
  caption: string;
  entries: ListEntry[];
  limit: number;
}): VNode {
  const hasClues = entries.some(({ clue }) => clue);
  return (
    <div class="field">
      <p class="field-label">{caption}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="word-list-scroll" tabIndex={0} aria-label={caption}>
        <table class="word-list-table">
          <thead>
            <tr>
              <th scope="col">{t.word}</th>
              {hasClues && <th scope="col">{t.clue}</th>}
            </tr>
          </thead>
          <tbody>
            {entries.slice(0, limit).map(({ word, clue, note }, at) => (
              <tr key={at}>
                <td>
                  <bdi>{word}</bdi>
                  {note && <bdi class="word-list-note"> {note}</bdi>}
                  <Answers side={word} />
                </td>
                {hasClues && (
                  <td>
                    <bdi>{clue}</bdi>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
        {entries.length > limit && <p class="hint">{t.onlyFirst({ count: limit })}</p>}
      </section>
    </div>
  );
}
