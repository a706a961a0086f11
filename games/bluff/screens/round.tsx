import { type Answer, common } from 'parlor/game';
import {
  act,
  announce,
  Button,
  Icon,
  leftToComposition,
  PlayerGrid,
  ReadyGrid,
  RoomWord,
  type RoundProps,
  StageBar,
  sound,
  toast,
  useAttempt,
  useEffect,
  useHandIn,
  useKept,
  useLayoutEffect,
  useRef,
  useState,
  useWordLanguage,
  type VNode,
  vibrate,
  WrittenText,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BluffMove, BluffTypes } from '../info.ts';
import { MAX_MEANING, SAMPLE } from '../rules.ts';
import { Headword } from './word.tsx';

type Props = RoundProps<BluffTypes>;

type WritingProps = Props & { text: string; setText(text: string): void };

const TV_PAGE = { most: 12, pageMs: 9000 };

export function Round(props: Props): VNode {
  const { match, view, own, tv } = props;
  const { word, meanings, players } = view;
  const stage = meanings ? 1 : 0;
  const [text, setText] = useKept('bluff', '');
  useEffect(() => {
    announce(meanings ? t.which : `${t.dealt({ word })} ${own ? t.prompt : t.writing}`);
    if (!meanings) return;
    sound('turn');
    // The filter refused it, or the line was down.
    if (own?.text === null && text.trim() !== '') toast(t.notIn);
    setText('');
  }, [stage]);

  return (
    <div class="stage-column bluff" data-stage={stage}>
      <Headword word={word} />
      {view.afresh && !meanings && <p class="hint">{common.afresh}</p>}
      {meanings ? tv ? <Board {...props} /> : <Choices {...props} /> : <Writing {...props} {...{ text, setText }} />}
      <StageBar {...{ match, stage, players }} items={meanings?.map((text, item) => ({ item, text }))} />
    </div>
  );
}

/** Takes the focus, since whatever had it has gone with the last stage. */
function Prompt({ text }: { text: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 class="bluff-prompt" ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

function Writing(props: WritingProps): VNode {
  const { match, view, own } = props;
  if (own?.text === null) return <Desk {...props} />;
  return (
    <>
      <Prompt text={own ? t.sent : t.writing} />
      {own && (
        <>
          <p class="bluff-card">
            <RoomWord word={own.text} />
          </p>
          <p class="muted">{t.keepFace}</p>
        </>
      )}
      <ReadyGrid players={view.players} seats={match.seats} />
    </>
  );
}

function Desk({ match, play, text, setText }: WritingProps): VNode {
  useHandIn(match.round, text.trim() === '' ? null : { type: 'write', text });
  const [problem, setProblem] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);

  async function send(move: BluffMove): Promise<Answer> {
    const answer = await play(move, t.yourBluff);
    setProblem(answer.ok ? null : answer.message);
    sound(answer.ok ? 'accept' : 'refuse');
    vibrate(answer.ok ? 'accept' : 'refuse');
    return answer;
  }

  function submit(event?: Event): void {
    event?.preventDefault();
    void attempt(() => send({ type: 'write', text }));
  }

  return (
    <form class="bluff-desk" onSubmit={submit}>
      <label class="bluff-prompt" for="bluff-text">
        {t.prompt}
      </label>
      <textarea
        class="input"
        id="bluff-text"
        ref={box}
        rows={3}
        lang={useWordLanguage()}
        value={text}
        maxLength={MAX_MEANING}
        placeholder={t.placeholder}
        autocapitalize="none"
        enterkeyhint="send"
        aria-invalid={!!problem}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem(null);
        }}
        onKeyDown={(event) => !leftToComposition(event) && event.key === 'Enter' && submit(event)}
      />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" type="submit" aria-busy={busy}>
        {t.send}
      </Button>
      {text.trim() === '' && (
        <Button kind="quiet" onClick={() => attempt(() => send({ type: 'borrow' }))}>
          {t.borrow}
        </Button>
      )}
    </form>
  );
}

/** A player's pick, or a spectator's vote. */
function Choices({ match, view, own, play }: Props): VNode {
  const [liked, setLiked] = useState<number | null>(null);
  const meanings = view.meanings ?? [];
  const items = own?.choices ?? [...meanings.keys()].filter((item) => meanings[item] !== null);
  const chosen = own ? own.pick : liked;

  async function choose(item: number): Promise<void> {
    sound('tap');
    vibrate('tap');
    if (own) {
      const answer = await play({ type: 'pick', item }, meanings[item] ?? undefined);
      if (!answer.ok && answer.code === 'no-such-answer') toast(answer.message);
    } else if ((await act({ type: 'vote', round: match.round, item })).ok) setLiked(item);
  }

  return (
    <>
      <Prompt text={own ? t.which : t.favouritePrompt} />
      <ul class="bluff-choices">
        {items.map((item) => (
          <li key={item}>
            <button type="button" class="bluff-card" aria-pressed={item === chosen} onClick={() => choose(item)}>
              {item === chosen && <Icon name={own ? 'check' : 'star'} />} <RoomWord word={meanings[item] ?? ''} />
            </button>
          </li>
        ))}
      </ul>
      {own && <p class="hint">{chosen === null ? own.text && t.yours({ text: own.text }) : t.canChange}</p>}
    </>
  );
}

function Board({ view: { meanings, players, votes } }: Props): VNode {
  const cells = (meanings ?? []).map((text, key) => ({
    key,
    content: (
      <p class="bluff-card" style={{ '--length': text?.length ?? 0 }}>
        <WrittenText text={text} />
      </p>
    ),
  }));
  return (
    <>
      <h2 class="bluff-prompt">
        {t.which} {players.length > SAMPLE && <small>{t.sampled({ count: SAMPLE })}</small>}{' '}
        {votes > 0 && <span class="chip">{t.votes({ count: votes })}</span>}
      </h2>
      <PlayerGrid label={t.which} cells={cells} shape={4.5} {...TV_PAGE} />
    </>
  );
}
