// What Hangman and Scramble share: where their words come from, and how strictly they are spelled.

import type { Strictness } from '@parlor/shared/games/folding';
import * as t from '@parlor/shared/messages/games';
import type { RoomView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import WordListEditor from '../screens/word-list/index.tsx';
import { Segmented, Switch } from '../ui/fields.tsx';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

interface Choice<Source> {
  source: Source;
  difficulty: (typeof DIFFICULTIES)[number];
}

interface WordSourceProps<Source> {
  sources: Source[];
  settings: Choice<Source>;
  room: RoomView;
  change(part: Partial<Choice<Source>>): void;
}

export function WordSource<Source extends keyof typeof t.sources>(props: WordSourceProps<Source>): VNode {
  const { sources, settings, room, change } = props;
  const { source } = settings;
  return (
    <>
      <Segmented
        label={t.wordsFrom}
        hint={source === 'player' ? t.playersSet : undefined}
        value={source}
        options={sources.map((value) => ({ value, label: t.sources[value] }))}
        onChange={(next) => change({ source: next })}
      />
      {source === 'list' && <WordListEditor room={room} />}
      {source === 'builtin' && (
        <Segmented
          label={t.difficulty}
          value={settings.difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: t.difficulties[value] }))}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
    </>
  );
}

export function AccentsField(props: { settings: Strictness; change(part: { accentsCount: boolean }): void }): VNode {
  return (
    <Switch
      label={t.accentsCount}
      hint={t.accentsHint}
      value={props.settings.accentsCount ?? false}
      onChange={(accentsCount) => props.change({ accentsCount })}
    />
  );
}
