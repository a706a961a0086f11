// The server words its refusals in English. The page words them again, from their code and parameters.

import type { Answer, Param, Refusal } from '@parlor/shared/answer';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import { SENTENCES as EVERYDAY } from '@parlor/shared/refusals/session';

export type Sentences = typeof EVERYDAY;

const atHand: Sentences = { ...EVERYDAY };

export function addSentences(sentences: Sentences): void {
  Object.assign(atHand, sentences);
}

/** All the others. Without a connection they stay in English. */
export async function loadSentences(): Promise<Sentences> {
  if (LANGUAGE === 'en') return {};
  return (await import('./sentences.ts').catch(() => null))?.SENTENCES ?? {};
}

/** The same answer, with any refusal's `message` in the page's language. */
export async function reword<T extends Answer>(answer: T): Promise<T> {
  if (answer.ok || LANGUAGE === 'en') return answer;
  return worded(answer, keyOf(answer) in atHand ? atHand : await loadSentences()) as T;
}

function keyOf({ code, variant }: Refusal): string {
  return variant ? `${code}.${variant}` : code;
}

function worded(refusal: Refusal, sentences: Sentences): Refusal {
  const inner = (param: Param): unknown =>
    typeof param !== 'object' ? param : 'code' in param ? worded(param, sentences) : param.map(inner);
  const params = Object.entries(refusal.params ?? {}).map(([name, param]) => [name, inner(param)]);
  return { ...refusal, message: sentences[keyOf(refusal)]?.(Object.fromEntries(params)) ?? refusal.message };
}
