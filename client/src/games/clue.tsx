import * as t from '@parlor/shared/messages/clues';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../ui/announce.ts';
import { RoomWord } from './word-language.tsx';
import './clue.css';

/** The list's clue, during a round. */
export function Clue({ text }: { text: string | undefined }): VNode | null {
  useEffect(() => {
    if (text) announce(`${t.clue} ${text}`);
  }, [text]);
  if (!text) return null;
  return (
    <p class="clue" style={{ '--length': text.length }}>
      <span class="visually-hidden">{t.clue} </span>
      <bdi>{text}</bdi>
    </p>
  );
}

interface MeaningProps {
  review: { word: string | null; spelling?: string; clue?: string; definition: string | null };
}

/** Under the word in a reveal: the pair from the list, or else what the dictionary says. */
export function WordMeaning({ review: { word, spelling, clue, definition } }: MeaningProps): VNode {
  if (!clue) return <RoomWord word={definition ?? spelling ?? ''} />;
  return (
    <>
      <b class="clue-word">
        <RoomWord word={spelling ?? word ?? ''} />
      </b>
      : <bdi>{clue}</bdi>
    </>
  );
}
