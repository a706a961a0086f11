import { common, nearlyRight, type SeatView } from 'parlor/game';
import {
  announce,
  Button,
  Confirm,
  Icon,
  keepFocus,
  leftToComposition,
  PlayerName,
  RoomWord,
  type RoundProps,
  StageBar,
  shake,
  sound,
  useAttempt,
  useEffect,
  useKept,
  useState,
  useWordBox,
  useWordLanguage,
  VERBATIM,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { SketchOwn, SketchTypes } from '../info.ts';
import { MAX_GUESS } from '../rules.ts';
import { Easel } from './easel.tsx';
import { Guesses, strikable } from './guesses.tsx';
import { Paper } from './paper.tsx';

type Props = RoundProps<SketchTypes>;

export function Round(props: Props): VNode {
  const { match, view, seat, own } = props;
  const { mask, guessers, rest } = view;
  const drawer = match.seats[view.drawer] as SeatView;
  const draws = seat === view.drawer;
  const solved = guessers.filter(({ status }) => status === 'solved').length + (rest?.solved ?? 0);
  const tally = t.tally({ count: solved, all: guessers.length + (rest?.count ?? 0) });
  useEffect(() => {
    if (draws && !mask) vibrate('turn');
    if (mask) sound('turn');
    announce(mask ? t.draws({ name: drawer.name }) : draws ? t.pick : t.picking({ name: drawer.name }));
  }, [mask === null]);
  useEffect(() => {
    if (solved === 0) return;
    sound('accept');
    announce(tally);
  }, [solved]);

  if (!mask) {
    return (
      <div class="stage-column sketch-picking">
        {draws && own ? (
          <Choices {...props} own={own} />
        ) : (
          <div>
            <PlayerName person={drawer} />
            <h2>{t.picking({ name: drawer.name })}</h2>
          </div>
        )}
        {view.afresh && <p class="hint">{common.afresh}</p>}
        <StageBar match={match} stage={0} />
      </div>
    );
  }

  const [known] = own?.words ?? [];
  const status = guessers.find((each) => each.seat === seat)?.status;
  const near = own?.guesses.filter((guess) => guess.near) ?? [];
  const guesses = [...view.guesses, ...near].sort((a, b) => a.item - b.item);
  return (
    <div class="sketch" data-role={draws ? 'drawer' : 'guesser'}>
      <div class="sketch-head">
        {draws ? <span class="muted">{t.draw}</span> : <PlayerName person={drawer} />}
        {known ? <Word {...known} /> : <Blanks mask={mask} />}
      </div>
      {draws ? (
        <Easel {...props} />
      ) : (
        <div class="sketch-desk">
          <Paper ink={view.ink} label={t.drawingBy({ name: drawer.name })} />
        </div>
      )}
      <Guesses guesses={guesses} seats={match.seats} />
      {status === 'guessing' && <GuessBox {...props} />}
      {status && status !== 'guessing' && (
        <p class="sketch-entry sketch-done">{status === 'solved' ? t.youGotIt : t.youAreOut}</p>
      )}
      <StageBar match={match} stage={1} note={tally} items={strikable(view.guesses, true)} />
    </div>
  );
}

function Choices({ own, play }: Props & { own: SketchOwn }): VNode {
  const { attempt } = useAttempt();
  return (
    <div>
      <h2>{t.pick}</h2>
      {own.words.map((each, choice) => (
        <Button key={each.word} big onClick={() => attempt(() => play({ type: 'pick', choice }, each.word))}>
          <Word {...each} />
        </Button>
      ))}
    </div>
  );
}

function Word({ word, clue }: SketchOwn['words'][number]): VNode {
  return (
    <b class="sketch-word">
      <RoomWord word={word} /> {clue && <bdi class={/\p{L}/u.test(clue) ? 'sketch-clue' : undefined}>{clue}</bdi>}
    </b>
  );
}

function Blanks({ mask }: { mask: string[] }): VNode {
  const words = mask.join('').split(' ');
  const lengths = words.map((word) => word.match(/[_\p{L}\p{N}]/gu)?.length ?? 0).join(' + ');
  const spoken = t.blanks({ lengths, letters: mask.map((each) => (each === '_' ? t.blank : each)).join(', ') });
  useEffect(() => announce(spoken), [spoken]);
  return (
    <b class="sketch-blanks" role="img" aria-label={spoken} style={{ '--length': mask.length }}>
      {mask.map((character, at) => (
        <span key={`${at}${character}`} data-blank={character === '_' || undefined}>
          {character === '_' || character === ' ' ? '\u00a0' : character}
        </span>
      ))}
      <small>{lengths}</small>
    </b>
  );
}

function GuessBox({ play }: Props): VNode {
  const [text, setText] = useKept('sketch', '');
  const [news, setNews] = useState<string | null>(null);
  const [givingUp, setGivingUp] = useState(false);
  const input = useWordBox();

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    const answer = await play({ type: 'guess', text }, text);
    if (answer.ok && answer.reply?.correct) return vibrate('accept');
    const near = answer.ok ? answer.reply?.near : undefined;
    const nearly = near && (near === 'part' ? t.nearPart : nearlyRight({ slip: near }).message);
    setNews(answer.ok ? (nearly ?? null) : answer.message);
    if (!near) shake(input.current);
  }

  return (
    <div class="sketch-entry">
      <p class="sketch-notice" role="status">
        {news}
      </p>
      <form onSubmit={submit}>
        <input
          class="input"
          ref={input}
          aria-label={t.yourGuess}
          placeholder={t.placeholder}
          lang={useWordLanguage()}
          maxLength={MAX_GUESS}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setNews(null);
          }}
          onKeyDown={leftToComposition}
          {...VERBATIM}
        />
        <Button kind="primary" type="submit" onMouseDown={keepFocus}>
          {common.guess}
        </Button>
        <Button kind="quiet" aria-label={t.giveUp} title={t.giveUp} onClick={() => setGivingUp(true)}>
          <Icon name="close" />
        </Button>
      </form>
      {givingUp && (
        <Confirm
          title={t.giveUpAsk}
          action={t.giveUp}
          onConfirm={() => play({ type: 'giveUp' })}
          onClose={() => setGivingUp(false)}
        >
          {t.giveUpNote}
        </Confirm>
      )}
    </div>
  );
}
