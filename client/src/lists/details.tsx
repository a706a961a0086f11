import * as t from '@parlor/shared/messages/lists';
import { MAX_LIST_NAME_LENGTH, SCHOOL_LANGUAGES } from '@parlor/shared/word-list';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select, TextField } from '../ui/fields.tsx';
import type { EditedList } from './edited-list.ts';
import { languageName } from './my-lists.ts';

/** A list's name and language. */
export function Details({ list, onLanguage }: { list: EditedList; onLanguage?(language: string | null): void }): VNode {
  const { name, language } = list.state.value;
  const [typed, setTyped] = useState<string | null>(null);

  async function rename(): Promise<void> {
    if (typed === null || !(await list.change(() => ({ name: typed.trim() }))).ok) return;
    setTyped((now) => (now === typed ? null : now));
  }

  return (
    <>
      <form
        onFocusOut={rename}
        onSubmit={(event) => {
          event.preventDefault();
          void rename();
        }}
      >
        <TextField
          label={t.name}
          value={typed ?? name}
          maxLength={MAX_LIST_NAME_LENGTH}
          autocomplete="off"
          onChange={setTyped}
        />
      </form>
      <LanguageSelect
        value={language}
        onChange={(next) => list.change(() => ({ language: next })).then(() => onLanguage?.(next))}
      />
    </>
  );
}

interface LanguageSelectProps {
  value: string | null;
  onChange(language: string | null): void;
}

export function LanguageSelect({ value: language, onChange }: LanguageSelectProps): VNode {
  const languages = [...new Set([...SCHOOL_LANGUAGES, ...(language ? [language] : [])])]
    .map((value) => ({ value, label: languageName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const options = [{ value: null, label: t.noLanguage }, ...languages];
  return <Select<string | null> label={t.language} value={language} options={options} onChange={onChange} />;
}
