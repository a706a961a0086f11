import type { Refusal } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/today';
import { sealOf } from '@parlor/shared/today';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dayName } from '../challenges/naming.ts';
import { gameChunk } from '../games/index.ts';
import { GAME_INFOS } from '../page/game-infos.ts';
import { href } from '../page/router.ts';
import { offline, storedToken } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Page } from '../ui/page.tsx';
import { Answered, gameName } from '../ui/record-parts.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import {
  addWord,
  askHint,
  fetchBoard,
  findsOf,
  handInAll,
  type KeptBoard,
  keptBoards,
  wordLanguage,
} from './kept-boards.ts';
import { RankBar } from './rank.tsx';
import './today.css';

/** Words found in a burst go in together. */
const PAUSE_MS = 1000;
const RETRY_MS = 10_000;

/** `id` is a board's, or a game's for its board of today. */
export default function AllDayPage({ id }: { id: string }): VNode {
  const isGame = GAME_INFOS.some((info) => info.id === id);
  const [opened, setOpened] = useState<string | Refusal>();
  async function open(): Promise<void> {
    await handInAll();
    const answer = await fetchBoard(isGame ? `daily/${id}/all-day?language=${wordLanguage()}` : `all-day/${id}`);
    setOpened((before) => (answer.ok ? answer.board.id : typeof before === 'string' ? before : answer));
  }
  // Another device may have found more, or the day may have changed.
  useEffect(() => {
    const refresh = () => document.hidden || void open();
    refresh();
    for (const event of ['visibilitychange', 'online']) addEventListener(event, refresh);
    return () => {
      for (const event of ['visibilitychange', 'online']) removeEventListener(event, refresh);
    };
  }, [storedToken.value]);

  const wanted = typeof opened === 'string' ? opened : id;
  const boards = keptBoards();
  // Until the server has said which day it is, an old board would only flash by.
  const latest =
    (opened || offline.value) && boards.find(({ board }) => board.game === id && board.language === wordLanguage());
  const kept = boards.find(({ board }) => board.id === wanted) ?? latest;
  const game = kept ? kept.board.game : isGame ? id : undefined;
  return (
    <Page title={game ? t.allDay({ game: gameName(game) }) : t.today} game={game} width="wide">
      {kept ? (
        <Board key={kept.board.id} kept={kept} />
      ) : (
        <Answered answer={typeof opened === 'string' ? undefined : opened} reload={open}>
          {() => null}
        </Answered>
      )}
      <a class="button" href={href('today')}>
        {t.allPuzzles}
      </a>
    </Page>
  );
}

function Board({ kept }: { kept: KeptBoard }): VNode {
  const { board, progress, unsent } = kept;
  const { id, language, puzzle } = board;
  const screens = gameChunk(board.game);
  const AllDay = screens.use()?.AllDay;
  const { attempt } = useAttempt();
  const [shownBefore, setShownBefore] = useState(progress.shown.length);
  useEffect(() => {
    if (unsent.length === 0) return;
    const [soon, again] = [setTimeout(handInAll, PAUSE_MS), setInterval(handInAll, RETRY_MS)];
    return () => [soon, again].forEach(clearTimeout);
  }, [unsent.length]);
  useEffect(() => () => void handInAll(), []);

  const { common, bonus } = findsOf(kept);
  const had = [...common, ...progress.shown];
  const written = (word: string): string =>
    (Object.hasOwn(progress.spellings, word) && progress.spellings[word]) || word;
  const givenAway = progress.shown.slice(shownBefore).at(-1);

  function play(word: string): boolean {
    const seal = sealOf(id, word);
    const counts = board.common.includes(seal) || board.bonus.includes(seal);
    if (counts) addWord(id, word);
    if (board.bonus.includes(seal)) toast(t.bonus);
    setShownBefore(progress.shown.length);
    return counts;
  }

  const hint = (length?: number) =>
    attempt(async () => {
      setShownBefore(progress.shown.length);
      const answer = await askHint(id, length);
      if (!answer.ok) toast(answer.code === 'offline' ? t.hintsOffline : answer.message);
      return answer;
    });

  return (
    <div class="stack today-board">
      <RankBar found={common.length} of={board.common.length} />
      {AllDay ? (
        <AllDay
          {...{ id, language, puzzle, common, bonus, written, play }}
          shown={progress.shown}
          left={board.lengths.map(([length, count]) => [
            length,
            count - had.filter((word) => word.length === length).length,
          ])}
          hint={unsent.some((word) => sealOf(id, word) === progress.hint?.seal) ? null : progress.hint}
          givenAway={givenAway ? written(givenAway) : null}
          askHint={hint}
        />
      ) : (
        <screens.Pending />
      )}
      <p class="hint">
        {dayName(board.day)} ·{' '}
        {unsent.length > 0 && offline.value ? t.unsent({ count: unsent.length }) : t.points({ count: progress.points })}
      </p>
    </div>
  );
}
