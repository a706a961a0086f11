import { type Answer, OK, refuse } from '@parlor/shared/answer';
import type { Tally } from '@parlor/shared/game';
import { type ImportPreview, type ImportProgress, type ImportResult, MAX_IMPORT_BYTES } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Select } from '../../ui/fields.tsx';
import { plural } from '../../ui/format.ts';
import { upload } from './admin-transfer.ts';
import { Form } from './form.tsx';
import { count } from './parts.tsx';

const TOO_LARGE = refuse('too-large', `A file can be at most ${MAX_IMPORT_BYTES / 2 ** 20} MB.`);
const UNREADABLE = refuse('bad-file', 'The browser could not read the file.');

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
      <h2>Import players</h2>
      <p class="muted">
        One player a line, as name, rounds, won and lost: <code>Ann Lee 12 7 4</code>. A spreadsheet’s CSV works too. A
        line sets that player’s figures, so importing twice changes nothing.
      </p>
      <Form action="Import" kind="primary" submit={submit}>
        <input
          class="input admin-file"
          type="file"
          aria-label="Player file"
          ref={input}
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
        <Select label="Count towards" value={game} options={games} onChange={setGame} />
        <div role="status" class="stack">
          {status && <Report status={status} />}
        </div>
      </Form>
    </section>
  );
}

function Report({ status }: { status: NonNullable<Status> }): VNode {
  if ('done' in status) {
    return <progress class="admin-progress" aria-label="Reading the file" value={status.done} max={status.total} />;
  }
  if (!status.ok) {
    return (
      <p class="error records-problem">{`Nothing was imported. Choose the file again once it is mended.\n${status.message}`}</p>
    );
  }
  const [added, changed, unchanged] = [status.added, status.changed, status.unchanged].map(count);
  const outdated = status.outdated && (
    <p class="hint">
      Left alone: {plural(status.outdated, 'line')} with figures from before the player’s latest matches, as in an old
      export. To set a registered or imported player’s all the same, pick a game that is not marked “usual”.
    </p>
  );
  if (!('examples' in status)) {
    return (
      <>
        <p class="admin-result">{`Imported: ${added} added, ${changed} changed, ${unchanged} unchanged.`}</p>
        {outdated}
      </>
    );
  }
  return (
    <>
      <p class="admin-result">{`This would add ${added}, change ${changed} and leave ${unchanged} as they are.`}</p>
      {outdated}
      {status.examples.length > 0 && (
        <table class="records-table">
          <caption class="hint">Rounds, won and lost in all games, for the first few</caption>
          <thead>
            <tr>
              <th class="who">Player</th>
              <th>Now</th>
              <th>After</th>
            </tr>
          </thead>
          <tbody>
            {status.examples.map(({ name, before, after }) => (
              <tr key={name}>
                <th class="who" scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{before ? figures(before) : 'new'}</td>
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
