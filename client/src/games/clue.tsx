import type { Revealed } from '@parlor/shared/games/clues';
import * as t from '@parlor/shared/messages/clues';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../page/announce.ts';
import { RoomWord } from './word-language.tsx';
import './clue.css';

/** Nothing but an emoji or two. */
const PICTURE = /^(?=\p{Extended_Pictographic})[^\p{L}\p{N}]{1,6}$/u;

/** The list's clue, during a round. */
export function Clue({ text }: { text: string | undefined }): VNode | null {
  useEffect(() => {
    if (text) announce(`${t.clue} ${text}`);
  }, [text]);
  if (!text) return null;
  return (
    <p class="clue" data-picture={PICTURE.test(text) || undefined} style={{ '--length': text.length }}>
      <span class="visually-hidden">{t.clue} </span>
      <bdi>{text}</bdi>
    </p>
  );
}

interface MeaningProps {
  review: Revealed & { word: string | null; spelling?: string; definition: string | null };
}

/** Under the word in a reveal: the list's entry, or else what the dictionary says. */
export function WordMeaning({ review: { word, spelling, written, clue, note, definition } }: MeaningProps): VNode {
  if (!clue && !note && !written) return <RoomWord word={definition ?? spelling ?? ''} />;
  return (
    <>
      <b class="clue-word">
        <RoomWord word={written ?? spelling ?? word ?? ''} />
      </b>
      {(clue || definition) && ': '}
      {clue ? <bdi>{clue}</bdi> : definition && <RoomWord word={definition} />}
      {note && <bdi class="clue-note"> ({note})</bdi>}
    </>
  );
}
