import { common, figures } from 'parlor/game';
import {
  announce,
  Clue,
  classes,
  type RoundProps,
  shake,
  useEffect,
  useLayoutEffect,
  useRef,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Board, HangmanTypes } from '../info.ts';
import { countHidden, WIN_MESSAGE } from '../rules.ts';
import { Controls } from './controls.tsx';
import { Alphabet } from './keyboard.tsx';
import { type News, useNews } from './news.ts';
import { mishaps } from './outcome.ts';
import { Field, Rivals } from './rivals.tsx';
import { Scene } from './scene.tsx';
import { Setting } from './setting.tsx';
import { TurnLine } from './turn-line.tsx';
import { Word } from './word.tsx';
import './round.css';

type Props = RoundProps<HangmanTypes>;

export function Round(props: Props): VNode {
  const { view } = props;
  const root = useRef<HTMLElement>(null);
  const status = view.progress.find(({ seat }) => seat === props.seat)?.status;
  // A form or a keyboard that goes away takes the focus with it.
  useLayoutEffect(() => {
    if (status && document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  }, [view.stage, status]);
  return (
    <section class="hangman-round" aria-label={t.name} tabIndex={-1} ref={root}>
      {view.stage === 'setting' && view.turn ? <Setting {...props} turn={view.turn} /> : <Guessing {...props} />}
    </section>
  );
}

function Guessing(props: Props): VNode {
  const { view, own, seat } = props;
  const [news, refused] = useNews(props);
  const board = view.table ?? own?.board;
  const playing = view.progress.some((each) => each.seat === seat && each.status === 'playing');
  if (board && playing) return <Playing {...props} board={board} news={news} refused={refused} />;
  return view.table ? <WatchingTable {...props} board={view.table} news={news} /> : <WatchingRace {...props} />;
}

function rivalsOf({ match: { seats, settings }, view, seat }: Props) {
  return { progress: view.progress, seats, settings, seat, letters: countHidden(view.shape), turn: view.turn?.seat };
}

function NewsLine({ news, otherwise }: { news: News | null; otherwise: string }): VNode {
  return (
    <p class="hangman-news" data-tone={news?.tone}>
      {news?.text ?? otherwise}
    </p>
  );
}

function Playing(props: Props & { board: Board; news: News | null; refused(message: string): void }): VNode {
  const { match, view, seat, play, board, news, refused } = props;
  const { settings } = match;
  const { turn, progress } = view;
  const word = useRef<HTMLDivElement>(null);
  const waiting = turn !== null && turn.seat !== seat;
  const company = progress.length + (view.rest?.count ?? 0) > 1;

  async function guess(text: string): Promise<boolean> {
    // Alone at the table every turn is yours, so a quick second key is not stale.
    const answer = await play({ type: 'guess', text, ...(turn && company && { turn: turn.number }) }, text);
    if (!answer.ok) refused(answer.message);
    if (!answer.ok || !answer.reply?.hit) shake(word.current);
    return answer.ok;
  }

  return (
    <div class="hangman-playing">
      {progress.length > 1 && <Rivals {...rivalsOf(props)} layout="row" />}
      <div class="hangman-board">
        <Scene board={board} settings={settings} spare={progress.find((each) => each.seat === seat)?.spare} />
        <Clue text={view.clue ?? props.own?.clue} />
        <div ref={word}>
          <Word mask={board.mask} settings={settings} letters={view.keys} />
        </div>
      </div>
      <div class="hangman-hand">
        <NewsLine news={news} otherwise={view.afresh ? common.afresh : waiting ? '' : t.prompts[settings.rules]} />
        {turn && (company || turn.until !== null) && <TurnLine match={match} seat={seat} turn={turn} />}
        <Controls
          board={board}
          shape={view.shape}
          keys={view.keys}
          settings={settings}
          waiting={waiting}
          round={match.round}
          handsIn={turn === null}
          onGuess={guess}
        />
      </div>
    </div>
  );
}

function WatchingTable(props: Props & { board: Board; news: News | null }): VNode {
  const { match, view, seat, own, board, news } = props;
  const { settings } = match;
  return (
    <div class="hangman-playing hangman-table">
      <div class="hangman-board">
        <Scene board={board} settings={settings} />
        <Clue text={view.clue} />
        <Word mask={board.mask} settings={settings} letters={view.keys} />
      </div>
      <div class="hangman-hand">
        {view.turn && <TurnLine match={match} seat={seat} turn={view.turn} />}
        <NewsLine news={news} otherwise={view.afresh ? common.afresh : ''} />
        <Alphabet keys={view.keys} guesses={board.guesses} settings={settings} />
        <Rivals {...rivalsOf(props)} layout="panel" />
        {own?.word && <p class="hangman-note">{t.yourWordIs({ word: <b lang={match.language}>{own.word}</b> })}</p>}
      </div>
    </div>
  );
}

function WatchingRace(props: Props): VNode {
  const { match, view, own, seat } = props;
  const status = view.progress.find((each) => each.seat === seat)?.status;
  const verdict = status === 'solved' ? WIN_MESSAGE : status === 'hanged' ? t.outOfMisses : null;
  useEffect(() => {
    if (verdict) announce(verdict);
  }, [verdict]);

  const racing = view.progress.filter((each) => each.status === 'playing').length + (view.rest?.playing ?? 0);
  const mishap = mishaps(view, match.seats, seat);
  const setter = view.setter === null || view.setterMishap?.kind === 'replaced' ? undefined : match.seats[view.setter];
  const title = own?.word
    ? t.yourWord
    : setter
      ? t.wordOf({ name: setter.name })
      : figures.letters({ count: countHidden(view.shape) });
  return (
    <div class="hangman-race">
      <h2 class={classes(status)}>{verdict ?? title}</h2>
      <div class="hangman-puzzle">
        <Clue text={view.clue ?? own?.clue} />
        <Word
          mask={own?.word ?? own?.board?.mask ?? view.shape}
          settings={match.settings}
          letters={view.keys}
          toneAt={() => (status === 'solved' ? 'good' : undefined)}
        />
      </div>
      <p class="hangman-note">
        {view.afresh && `${common.afresh} `}
        {t.stillGuessing({ count: racing })}
      </p>
      {mishap && <p class="hangman-mishap">{mishap}</p>}
      <Field {...rivalsOf(props)} tv={props.tv} />
    </div>
  );
}
