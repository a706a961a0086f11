// The language that a match's words are in, which need not be the page's.

import { wiktionaryUrl } from '@parlor/shared/games/alphabets';
import { DEFAULT_LANGUAGE, type Language } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/games';
import { type ComponentType, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

const WordLanguage = createContext<Language>(DEFAULT_LANGUAGE);

type Told = { language: Language } | { match: { language: Language } };

/** Lets every part of a screen ask `useWordLanguage`. */
export function withWordLanguage<Props extends Told>(Screen: ComponentType<Props>): ComponentType<Props> {
  return (props: Props) => {
    const told: Told = props;
    return (
      <WordLanguage.Provider value={'match' in told ? told.match.language : told.language}>
        <Screen {...props} />
      </WordLanguage.Provider>
    );
  };
}

export function useWordLanguage(): Language {
  return useContext(WordLanguage);
}

/** Marked, so that a screen reader pronounces it and the browser hyphenates it by the right rules. */
export function RoomWord({ word }: { word: string }): VNode {
  return <bdi lang={useWordLanguage()}>{word}</bdi>;
}

/** For a word that has no definition here. A new tab, so that the player keeps their seat. */
export function LookUp({ word }: { word: string }): VNode {
  return (
    <a href={wiktionaryUrl(useWordLanguage(), word)} target="_blank" rel="noreferrer">
      {t.lookUp}
    </a>
  );
}
