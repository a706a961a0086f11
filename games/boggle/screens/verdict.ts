// Sends a word and tells the player how it went: in text, on the dice, by sound and touch, and to a screen reader.

import { figures } from 'parlor/game';
import { announce, type RoundProps, sound, useEffect, useRef, useState, useWordLanguage, vibrate } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BoggleOwn, BoggleTypes } from '../info.ts';
import { checkWord, cleanWord, pointsFor } from '../rules.ts';
import type { Draft } from './draft.ts';
import type { Flash } from './play-board.tsx';

interface Verdict {
  word: string;
  tone: 'waiting' | 'good' | 'bad';
  text: string;
}

interface Judge {
  verdict: Verdict | null;
  flash: Flash | null;
  held: boolean;
  submit(draft: Draft): Promise<void>;
}

const FLASH_MS = 450;

/** A value that goes back to null by itself. */
function useFleeting<T>(): [T | null, (value: T, ms: number) => void] {
  const [state, setState] = useState<{ value: T; ms: number } | null>(null);
  useEffect(() => {
    if (!state) return;
    const timer = setTimeout(() => setState(null), state.ms);
    return () => clearTimeout(timer);
  }, [state]);
  return [state?.value ?? null, (value, ms) => setState({ value, ms })];
}

export function useJudge(board: string, own: BoggleOwn, play: RoundProps<BoggleTypes>['play']): Judge {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [flash, showFlash] = useFleeting<Flash & { board: string }>();
  const [held, hold] = useFleeting<true>();
  const language = useWordLanguage();
  const unanswered = useRef(new Set<string>());

  async function submit({ text, path }: Draft): Promise<void> {
    const word = cleanWord(text, language);
    const waiting = unanswered.current;
    // With the connection down, words pile up. The player should see that none is lost.
    const others = waiting.size - Number(waiting.has(word));
    setVerdict({ word, tone: 'waiting', text: others > 0 ? t.onTheirWay({ count: others }) : '…' });
    if (waiting.has(word)) return;
    waiting.add(word);
    const answer = checkWord(board, own, word) ?? (await play({ word }, word));
    waiting.delete(word);
    const tone = answer.ok ? 'good' : 'bad';
    setVerdict({ word, tone, text: answer.ok ? `+${pointsFor(word)}` : answer.message });
    showFlash({ board, path, tone }, FLASH_MS);
    announce(`${word}: ${answer.ok ? figures.points({ count: pointsFor(word) }) : answer.message}`);
    vibrate(answer.ok ? 'accept' : 'refuse');
    sound(answer.ok ? 'accept' : 'refuse');
    if (!answer.ok && answer.retryAfterMs) hold(true, answer.retryAfterMs);
  }

  // A path means nothing once the board has been turned.
  return { verdict, flash: flash?.board === board ? flash : null, held: held !== null, submit };
}
