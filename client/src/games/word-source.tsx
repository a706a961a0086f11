// What the games with one secret word share: where their words come from, and how strictly they are spelled.

import { CLUE_TIMINGS, type ClueSettings, DIFFICULTIES, type Difficulty } from '@parlor/shared/games/clues';
import type { Strictness } from '@parlor/shared/games/folding';
import type { MarkingSettings } from '@parlor/shared/games/marking';
import * as clueTexts from '@parlor/shared/messages/clues';
import * as t from '@parlor/shared/messages/games';
import * as marking from '@parlor/shared/messages/marking';
import type { RoomView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import WordListEditor from '../lists/index.tsx';
import { Segmented, Switch } from '../ui/fields.tsx';

interface Choice<Source> {
  source: Source;
  difficulty: Difficulty;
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

export function CluesField({ settings, change }: { settings: ClueSettings; change(part: ClueSettings): void }): VNode {
  return (
    <Segmented
      label={clueTexts.show}
      value={settings.clues ?? 'start'}
      options={CLUE_TIMINGS.map((value) => ({ value, label: clueTexts.timings[value] }))}
      onChange={(clues) => change({ clues })}
    />
  );
}

/** For a game's summary. */
export function clueNotes({ clues }: ClueSettings): string[] {
  return clues === 'miss' ? [clueTexts.afterMiss] : clues === 'never' ? [clueTexts.noClues] : [];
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

export function TogetherField(props: {
  settings: { together?: boolean };
  change(part: { together: boolean }): void;
}): VNode {
  return (
    <Switch
      label={t.together}
      hint={t.togetherHint}
      value={props.settings.together ?? false}
      onChange={(together) => props.change({ together })}
    />
  );
}

export function ArticleField(props: { settings: MarkingSettings; change(part: MarkingSettings): void }): VNode {
  return (
    <Switch
      label={marking.articleNeeded}
      hint={marking.articleHint}
      value={!props.settings.articleOptional}
      onChange={(needed) => props.change({ articleOptional: !needed })}
    />
  );
}
