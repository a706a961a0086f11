import { RoomWord, type VNode } from 'parlor/ui';

/** The round's word, as large as its length allows. */
export function Headword({ word }: { word: string }): VNode {
  return (
    <h2 class="bluff-word" style={{ '--letters': Math.min(word.length, 20) }}>
      <RoomWord word={word} />
    </h2>
  );
}
