import { type Answer, OK } from '@parlor/shared/answer';
import type { Tally } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/admin';
import {
  type ImportPreview,
  type ImportProgress,
  type ImportResult,
  importGame,
  MAX_IMPORT_BYTES,
} from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/admin';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { GAME_INFOS } from '../page/game-infos.ts';
import { Select } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { count, gameName } from '../ui/record-parts.tsx';
import { upload } from './transfer.ts';

const TOO_LARGE = refusals.tooLargeImport({ megabytes: MAX_IMPORT_BYTES / 2 ** 20 });
const UNREADABLE = refusals.badFileImport;
const NAMES_IN_SIGHT = 30;

type Status = ImportProgress | Answer<ImportPreview> | Answer<ImportResult> | null;

export function Import({ games }: { games: { value: string | null; label: string }[] }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [game, setGame] = useState<string | null>(null);
  // The bytes are kept, so that what is imported is what was previewed.
  const [file, setFile] = useState<ArrayBuffer | null>(null);
  const [status, setStatus] = useState<Status>(null);

  /** A browser cannot read a file that was edited after it was chosen, so it has to be chosen afresh. */
  function finish(answer: Status): void {
    if (input.current) input.current.value = '';
    setFile(null);
    setStatus(answer);
  }

  async function choose(chosen?: File): Promise<void> {
    if (!chosen) return finish(null);
    if (chosen.size > MAX_IMPORT_BYTES) return finish(TOO_LARGE);
    await chosen.arrayBuffer().then(setFile, () => finish(UNREADABLE));
  }

  useEffect(() => {
    if (!file) return;
    let wanted = true;
    setStatus({ done: 0, total: 1 });
    upload<ImportPreview>(file, { game, preview: 'true' }, (progress) => wanted && setStatus(progress)).then(
      (answer) => wanted && (answer.ok ? setStatus : finish)(answer),
    );
    return () => {
      wanted = false;
    };
  }, [file, game]);

  async function submit(): Promise<Answer> {
    if (!file) input.current?.click();
    if (!file || !status || !('examples' in status)) return OK;
    const answer = await upload(file, { game }, setStatus);
    if (answer.ok) finish(answer);
    else setStatus(status);
    return answer;
  }

  return (
    <section class="card stack">
      <h2>{t.importTitle}</h2>
      <p class="muted">{t.importHint({ example: <code>Ann Lee 12 7 4</code> })}</p>
      <Form action={t.import} kind="primary" submit={submit}>
        <input
          class="input admin-file"
          type="file"
          aria-label={t.file}
          ref={input}
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
        <Select label={t.countTowards} value={game} options={games} onChange={setGame} />
        <div role="status" class="stack">
          {status && <ImportStatus status={status} game={game} />}
        </div>
      </Form>
    </section>
  );
}

function ImportStatus({ status, game }: { status: NonNullable<Status>; game: string | null }): VNode {
  if ('done' in status) {
    return <progress class="admin-progress" aria-label={t.reading} value={status.done} max={status.total} />;
  }
  if (!status.ok) {
    return <p class="error records-problem">{`${t.notImported}\n${status.message}`}</p>;
  }
  const more = status.unchanged - status.leftAlone.length;
  const leftAlone = status.unchanged > 0 && (
    <details open={status.unchanged <= NAMES_IN_SIGHT}>
      <summary>{t.leftAlone({ count: status.unchanged })}</summary>
      <p class="hint">{status.leftAlone.join(', ') + (more > 0 ? ' …' : '')}</p>
    </details>
  );
  if (!('examples' in status)) {
    return (
      <>
        <p class="admin-result">{t.imported(status)}</p>
        {leftAlone}
      </>
    );
  }
  return (
    <>
      <p class="admin-result">{t.preview(status)}</p>
      {leftAlone}
      {status.examples.length > 0 && (
        <table class="records-table">
          <caption class="hint">{t.examples({ game: gameName(game ?? importGame(GAME_INFOS)) })}</caption>
          <thead>
            <tr>
              <th class="who">{t.player}</th>
              <th>{t.now}</th>
              <th>{t.after}</th>
            </tr>
          </thead>
          <tbody>
            {status.examples.map(({ name, before, after }) => (
              <tr key={name}>
                <th class="who" scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{before ? figures(before) : t.new}</td>
                <td>{figures(after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

function figures({ rounds, won, lost }: Tally): string {
  return [rounds, won, lost].map(count).join(' / ');
}
