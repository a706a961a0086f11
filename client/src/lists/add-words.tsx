import * as t from '@parlor/shared/messages/lists';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { LanguageSelect } from './details.tsx';
import type { Incoming } from './incoming.ts';
import { Preview, Separators } from './preview.tsx';
import './word-list.css';

interface AddWordsProps {
  incoming: Incoming;
  /** For a new list: its language decides which letters count, and the keys that pupils get. */
  asksLanguage?: boolean;
  /** Buttons in place of "Add words". */
  children?: ComponentChildren;
}

export function AddWords({ incoming, asksLanguage, children }: AddWordsProps): VNode {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const { busy, attempt } = useAttempt();
  const file = incoming.file.value;
  const preview = incoming.preview.value;
  const { value: language = preview?.language ?? null } = incoming.language;
  // Nobody pastes words in order to lose them.
  useEffect(() => () => void incoming.add().then((answer) => answer.ok || toast(answer.message)), [incoming]);

  async function upload(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (chosen) await incoming.pick(chosen);
    // Or choosing the same file again, once mended, would do nothing.
    input.value = '';
  }

  return (
    <div class="stack">
      {file ? (
        <div class="word-list-head">
          <p class="field-label">
            <bdi>{file.name}</bdi>
          </p>
          <Button kind="quiet" icon="close" aria-label={t.dropFile} onClick={() => incoming.dropFile()} />
        </div>
      ) : (
        <div class="field">
          <label class="field-label" for={id}>
            {t.paste}
          </label>
          <textarea
            class="input"
            id={id}
            rows={4}
            value={incoming.text.value}
            placeholder={t.pasteExample}
            autocapitalize="off"
            spellcheck={false}
            aria-describedby={`${id}-hint`}
            onInput={(event) => incoming.type(event.currentTarget.value)}
          />
          <p class="hint" id={`${id}-hint`}>
            {t.pasteHint}
          </p>
        </div>
      )}
      <div class="word-list-actions">
        {children ?? (
          <Button
            icon="plus"
            aria-disabled={incoming.isEmpty}
            aria-busy={busy}
            onClick={() => attempt(() => incoming.add())}
          >
            {t.addWords}
          </Button>
        )}
        <Button onClick={() => picker.current?.click()}>{t.upload}</Button>
        <input type="file" hidden ref={picker} onChange={(event) => upload(event.currentTarget)} />
      </div>
      <Problem message={incoming.error.value} />
      {asksLanguage && preview && (
        <LanguageSelect
          value={language}
          onChange={(next) => {
            incoming.language.value = next;
          }}
        />
      )}
      {(preview || incoming.error.value) && !preview?.sheet && <Separators incoming={incoming} />}
      <Preview incoming={incoming} />
    </div>
  );
}

export function Problem({ message }: { message: string | null | undefined }): VNode | null {
  return message ? (
    <p class="error" role="alert">
      {message}
    </p>
  ) : null;
}
