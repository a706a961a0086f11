// A class and its people over a real server's API.

import { challengesOn, someone } from './challenges.ts';
import { eventually } from './redis.ts';
import { must, type startServer } from './server.ts';

type Server = Awaited<ReturnType<typeof startServer>>;
type Who = { token: string };

export const DAY_MS = 86_400_000;
export const WORDS: Record<string, string> = { dog: 'perro', cat: 'gato', horse: 'caballo' };
export const ENTRIES = Object.entries(WORDS).map(([clue, word]) => ({ word, clue }));

export function groupsOn(server: Server) {
  const { call, begin } = challengesOn(server);
  const ask = async (who: Who, route: string, body?: object) => must(await call(who, route, body));

  async function makeClass(names: string[], teacher = someone()) {
    const { id } = await ask(teacher, 'POST /groups', { kind: 'class', name: '7b', members: names });
    const { cards } = await ask(teacher, `GET /groups/${id}/cards`);
    const listId = (await ask(teacher, 'POST /lists', { name: 'Animals', entries: ENTRIES })).list.id;
    const card = (name: string) => cards.find((each) => each.name === name);
    const signIn = (name: string) => ask(someone(), `POST /groups/${id}/sign-in`, card(name));
    const term = () => ask(teacher, `GET /groups/${id}/report`);
    const setHomework = async (more: object = {}) => {
      const homework = { game: 'scramble', listId, title: 'Week 1', settings: { recall: true }, groupIds: [id] };
      return (await ask(teacher, 'POST /challenges', { ...homework, ...more })).id as string;
    };
    /** A pupil's row of the term, once `isReady` holds of it. */
    const row = (name: string, isReady = (grades) => grades.at(-1) && !grades.at(-1).begun) =>
      eventually(`the term to have ${name}’s result`, async () => {
        const found = (await term()).pupils.find((pupil) => pupil.name === name);
        return isReady(found.grades) && found;
      });
    return { id: id as string, teacher, listId, card, signIn, term, setHomework, row };
  }

  /** Answers rightly but for the clues in `guesses`. */
  async function doHomework(id: string, who: Who, guesses: Record<string, string> = {}) {
    const pupil = await begin(id, 'Typed', who);
    for (;;) {
      const { clue } = pupil.match().view;
      await pupil.move({ guess: guesses[clue] ?? WORDS[clue] });
      if (pupil.match().phase === 'playing') must(await pupil.send({ type: 'endRound', round: pupil.match().round }));
      if (pupil.match().finished) return pupil.recorded();
      await pupil.nextRound();
    }
  }

  return { call, ask, begin, makeClass, doHomework };
}
