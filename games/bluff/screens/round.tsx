import { common } from 'parlor/game';
import {
  AnswerBoard,
  announce,
  Ballot,
  ReadyGrid,
  RoomWord,
  type RoundProps,
  SpectatorBallot,
  StageBar,
  StagePrompt,
  sound,
  toast,
  useEffect,
  useHandIn,
  useKept,
  type VNode,
  WritingDesk,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BluffTypes } from '../info.ts';
import { MAX_MEANING, SAMPLE } from '../rules.ts';
import { Headword } from './word.tsx';

type Props = RoundProps<BluffTypes>;

type WritingProps = Props & { text: string; setText(text: string): void };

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

function Writing(props: WritingProps): VNode {
  const { match, view, own } = props;
  if (own?.text === null) return <Desk {...props} />;
  return (
    <>
      <StagePrompt>{own ? t.sent : t.writing}</StagePrompt>
      {own && (
        <>
          <p class="written-card">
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
  return (
    <WritingDesk
      label={t.prompt}
      placeholder={t.placeholder}
      maxLength={MAX_MEANING}
      {...{ text, setText }}
      send={(text) => play(text === null ? { type: 'borrow' } : { type: 'write', text }, t.yourBluff)}
    />
  );
}

/** A player's pick and favourite, or a spectator's vote. */
function Choices({ match, view, own, play }: Props): VNode {
  const all = (view.meanings ?? []).map((text, item) => ({ item, text }));
  if (!own) {
    return (
      <>
        <StagePrompt>{t.favouritePrompt}</StagePrompt>
        <SpectatorBallot round={match.round} choices={all.filter(({ text }) => text !== null)} />
      </>
    );
  }

  async function choose(item: number): Promise<void> {
    const answer = await play({ type: 'pick', item }, all[item]?.text ?? undefined);
    if (!answer.ok && answer.code === 'no-such-answer') toast(answer.message);
  }

  return (
    <>
      <StagePrompt>{t.which}</StagePrompt>
      <p class="hint">{t.starFirst}</p>
      <Ballot
        choices={all.filter(({ item }) => own.choices.includes(item))}
        chosen={own.pick}
        choose={choose}
        favourite={{ item: own.favourite ?? null, mark: (item) => play({ type: 'favourite', item }, t.favourite) }}
      />
      <p class="hint">{own.pick === null ? own.text && t.yours({ text: own.text }) : t.canChange}</p>
    </>
  );
}

function Board({ view: { meanings, players, votes } }: Props): VNode {
  return (
    <>
      <h2 class="stage-prompt">
        {t.which} {players.length > SAMPLE && <small>{t.sampled({ count: SAMPLE })}</small>}{' '}
        {votes > 0 && <span class="chip">{t.votes({ count: votes })}</span>}
      </h2>
      <AnswerBoard label={t.which} answers={(meanings ?? []).map((text, item) => ({ item, text }))} />
    </>
  );
}
