// The ways from the home page into a room. Only one is tried at a time, and its outcome shows beside its button.

import type { Answer, Refusal } from '@parlor/shared/answer';
import { BOT_LEVELS, type BotLevel } from '@parlor/shared/game';
import { GUEST_NAME } from '@parlor/shared/name';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { act } from '../member/act.ts';
import { createRoom } from '../member/entry.ts';
import { GAME_INFOS } from '../page/game-infos.ts';
import { saveName } from '../page/session.ts';
import { isAboutName } from '../ui/name-field.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import { Waiting } from '../ui/waiting.tsx';

type Place = 'join' | 'start' | 'games' | 'strangers';

/** By game. */
export type Beaten = Record<string, BotLevel[] | undefined>;

export interface Ways {
  busy: boolean;
  refusal: Refusal | null;
  tried: Place;
  /** For where none needs typing. */
  name: string;
  run(place: Place, task: () => Promise<Answer>): void;
  outcome(place: Place): ComponentChildren;
  host(): void;
  playComputer(level?: BotLevel, settings?: object): void;
}

/** The one above the best that they have beaten. */
export function nextLevel(beaten: BotLevel[] = []): BotLevel {
  return BOT_LEVELS[BOT_LEVELS.findLastIndex((level) => beaten.includes(level)) + 1] ?? 'hard';
}

export function useWays(typed: string, game: string, beaten: Beaten): Ways {
  const [tried, setTried] = useState<Place>('join');
  const { busy, refusal, attempt } = useAttempt();
  const name = typed.trim() || GUEST_NAME;
  const run: Ways['run'] = (place, task) =>
    void attempt(() => {
      saveName(typed.trim());
      setTried(place);
      return task();
    });

  async function host(): Promise<Answer> {
    const created = await createRoom('player', typed);
    return created.ok && game !== GAME_INFOS[0]?.id ? act({ type: 'choose', game }) : created;
  }

  async function playComputer(level: BotLevel, settings: object): Promise<Answer> {
    const created = await createRoom('player', name);
    if (!created.ok) return created;
    // Commands keep their order, so they go together: the lobby shows for one round trip at most.
    void act({ type: 'choose', game, settings });
    void act({ type: 'addBot', level });
    return act({ type: 'start' });
  }

  const problem = tried !== 'join' && !isAboutName(refusal) && refusal;
  return {
    ...{ busy, refusal, tried, name, run },
    host: () => run('start', host),
    playComputer: (level, settings = {}) =>
      run(level ? 'games' : 'start', () => playComputer(level ?? nextLevel(beaten[game]), settings)),
    outcome: (place) =>
      tried === place && [
        busy && <Waiting />,
        problem && (
          <p class="error" role="alert">
            {problem.message}
          </p>
        ),
      ],
  };
}
