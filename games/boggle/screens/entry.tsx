import { Button, keepFocus, leftToComposition, useWordBox, useWordLanguage, VERBATIM, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { MAX_TYPED_LENGTH } from '../rules.ts';
import type { Draft } from './draft.ts';

interface EntryProps {
  draft: Draft;
  /** The server has asked for a rest. */
  held: boolean;
  onType(text: string): void;
  onSubmit(): void;
  onTurn(): void;
}

export function Entry({ draft, held, onType, onSubmit, onTurn }: EntryProps): VNode {
  const input = useWordBox();

  function onKeyDown(event: KeyboardEvent): void {
    if (!leftToComposition(event) && event.key === 'Escape') onType('');
  }

  return (
    <form
      class="boggle-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <Button icon="rotate" aria-label={t.turn} title={t.turnDice} onMouseDown={keepFocus} onClick={onTurn} />
      <span class="boggle-field" data-stray={draft.text.trim() !== '' && draft.path.length === 0}>
        <input
          ref={input}
          type="text"
          lang={useWordLanguage()}
          aria-label={t.word}
          placeholder={t.placeholder}
          value={draft.text}
          maxLength={MAX_TYPED_LENGTH}
          {...VERBATIM}
          onInput={(event) => onType(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {draft.text && (
          <Button kind="quiet" icon="close" aria-label={t.clear} onMouseDown={keepFocus} onClick={() => onType('')} />
        )}
      </span>
      <Button
        type="submit"
        kind="primary"
        icon="check"
        aria-label={t.submit}
        aria-disabled={held}
        onMouseDown={keepFocus}
      />
    </form>
  );
}
