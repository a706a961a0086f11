import { averageOf, common, figures, formatNumber, type SeatView } from 'parlor/game';
import {
  CLASS_SIZE,
  type Progress,
  ProgressStrip,
  type RoundProps,
  ScoreTable,
  useHandIn,
  useKept,
  useLayoutEffect,
  useRef,
  useWordLanguage,
  type VNode,
  vibrate,
} from 'parlor/ui';
import type { Path } from '../board.ts';
import * as t from '../generated/messages.ts';
import type { BoggleOwn, BoggleTypes, Find } from '../info.ts';
import { checkWord, cleanWord, shortestWord, totalFor } from '../rules.ts';
import { Board } from './board.tsx';
import { type Draft, NO_DRAFT, traced, turnedBoard, turnedDie, typed } from './draft.ts';
import { Entry } from './entry.tsx';
import { PlayBoard } from './play-board.tsx';
import { Targets, Wall } from './together.tsx';
import { useJudge } from './verdict.ts';
import './entry.css';
import './round.css';
import './watching.css';

type Props = RoundProps<BoggleTypes>;

export function Round(props: Props): VNode {
  return props.own ? <Playing {...props} own={props.own} /> : <Watching {...props} />;
}

/** Most words first. */
function progressOf({ match, view, seat }: Props): (Progress & { person: SeatView; value: number })[] {
  return match.players
    .flatMap((each) => {
      const person = match.seats[each];
      const count = view.counts[each];
      return person && !person.removed && typeof count === 'number'
        ? [{ person, value: count, label: figures.words({ count }), you: each === seat }]
        : [];
    })
    .sort((a, b) => b.value - a.value);
}

function teamSize({ match: { players, seats }, seat }: Props): number {
  return players.filter((each) => seats[each]?.team === seats[seat ?? -1]?.team && !seats[each]?.left).length;
}

const pointsOn = (list: readonly Find[]): number => totalFor(list.map(({ word }) => word));

function Watching(props: Props): VNode {
  const { board, scoring, list, targets } = props.view;
  const counts = progressOf(props);
  return (
    <div class="boggle-watching">
      <Board board={board} />
      <div class="boggle-race">
        <h2>{list ? t.heading({ points: pointsOn(list) }) : t.wordsFound}</h2>
        {list && targets ? (
          <>
            <Targets points={pointsOn(list)} targets={targets} />
            <Wall finds={list} seats={props.match.seats} />
          </>
        ) : props.tv ? (
          <ScoreTable
            label={common.players}
            rows={counts.map(({ person, value }) => ({ person, points: value }))}
            unit={t.unit}
            most={CLASS_SIZE}
          />
        ) : (
          <ProgressStrip entries={counts} layout="panel" />
        )}
        <p class="hint">
          {t.atLeast({ min: shortestWord(board) })} {props.match.players.length > 1 && t.aims[scoring]}
        </p>
      </div>
    </div>
  );
}

function Playing(props: Props & { own: BoggleOwn }): VNode {
  const { match, view, own, seat, play } = props;
  // A move is only a word, so a turned board can simply stand in for the one dealt.
  const [board, setBoard] = useKept('board', view.board);
  const [draft, setDraft] = useKept('word', NO_DRAFT);
  const word = cleanWord(draft.text, match.language);
  useHandIn(match.round, checkWord(board, own, word) ? null : { word });
  const judge = useJudge(board, own, play);

  function trace(path: Path): void {
    if (path === draft.path) return;
    vibrate('tap');
    setDraft(traced(board, path));
  }

  function submit(entered: Draft): void {
    if (judge.held || entered.text.trim() === '') return;
    setDraft(NO_DRAFT);
    void judge.submit(entered);
  }

  function turn(): void {
    setBoard(turnedBoard(board));
    setDraft({ ...draft, path: draft.path.map((die) => turnedDie(board, die)) });
  }

  const { verdict } = judge;
  const company = match.players.length > 1;
  const finds = view.list ?? own.list ?? own.words.map((word) => ({ seat: seat ?? 0, word }));
  const aim = own.list && view.scoring === 'classic' ? t.teamAim : company ? t.aims[view.scoring] : t.aimAlone;
  return (
    <div class="boggle-playing">
      {view.targets ? (
        <Targets points={pointsOn(finds)} targets={view.targets} />
      ) : (
        company && <ProgressStrip entries={progressOf(props)} />
      )}
      <PlayBoard
        board={board}
        path={draft.path}
        typing={draft.typing}
        flash={judge.flash}
        onTrace={trace}
        onSwiped={(path) => submit(traced(board, path))}
      />
      <Entry
        draft={draft}
        held={judge.held}
        onType={(text) => setDraft(typed(board, text, match.language))}
        onSubmit={() => submit(draft)}
        onTurn={turn}
      />
      <p class="boggle-verdict" data-tone={verdict?.tone}>
        {verdict ? (
          <span key={verdict}>
            <b lang={match.language}>{verdict.word}</b> {verdict.text}
          </span>
        ) : (
          t.prompt({ min: own.minLength })
        )}
      </p>
      <Pad finds={finds} you={seat} hint={aim} sharers={own.list && !view.targets ? teamSize(props) : 1} />
    </div>
  );
}

interface PadProps {
  finds: readonly Find[];
  you: number | null;
  hint: string;
  /** A team scores its average, so the list's points are divided among this many. */
  sharers: number;
}

/** The words and running score of the player, or of their side. */
function Pad({ finds, you, hint, sharers }: PadProps): VNode {
  const language = useWordLanguage();
  const list = useRef<HTMLUListElement>(null);
  // Keeps the newest word in view, also when a keyboard squeezes the list.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => list.current?.scrollTo(0, list.current.scrollHeight));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [finds.length]);
  const points = averageOf([pointsOn(finds), ...Array<number>(Math.max(0, sharers - 1)).fill(0)]);
  const total = sharers > 1 ? t.perPlayer : t.total;
  return (
    <div class="boggle-pad">
      <p class="boggle-total">{total({ figure: <b key={points}>{formatNumber(points)}</b>, count: points })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul class="boggle-found" aria-label={t.yourWords} tabIndex={0} ref={list}>
        {finds.map(({ seat, word }, index) => (
          <li key={index} class={seat === you ? undefined : 'teammates'} lang={language}>
            {word}
          </li>
        ))}
      </ul>
      {finds.length === 0 && <p class="hint">{hint}</p>}
    </div>
  );
}
