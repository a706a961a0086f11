import type { Written } from 'parlor/game';
import {
  AnswerBoard,
  announce,
  Ballot,
  ReadyGrid,
  type RoundProps,
  SpectatorBallot,
  StageBar,
  StagePrompt,
  sound,
  toast,
  useEffect,
  useHandIn,
  useKept,
  useState,
  type VNode,
  WritingDesk,
  WrittenText,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { Quip, QuipsOwn, QuipsTypes } from '../info.ts';
import { MAX_QUIP } from '../rules.ts';
import { PromptText, QuipCards, wordsOf } from './parts.tsx';

type Props = RoundProps<QuipsTypes>;

/** Of a large room's verdict. */
const MOST_SHOWN = 4;

export function Round(props: Props): VNode {
  const { match, view } = props;
  const { stage, prompt, writers, voters, duels, verdict } = view;
  const part = stage === 0 ? 'writing' : stage % 2 === 1 ? 'voting' : 'verdict';
  useEffect(() => {
    if (part === 'voting' && prompt) announce(wordsOf(prompt, match.seats));
    const [best] = verdict;
    if (best?.won && best.text) announce(t.won({ text: best.text }));
    if (part !== 'writing') sound(part === 'voting' ? 'turn' : 'accept');
  }, [stage]);
  const players = stage === 0 ? writers : Array.from({ length: voters.all }, (_, at) => ({ done: at < voters.done }));

  return (
    <div class="stage-column quips" data-part={part}>
      {view.last && <p class="chip">{t.lastRound}</p>}
      {stage > 0 && !view.last && (
        <p class="chip">{t.progress({ number: Math.ceil(stage / 2), count: view.prompts })}</p>
      )}
      {stage > 0 && prompt && (
        <StagePrompt key={stage}>
          <PromptText prompt={prompt} seats={match.seats} />
        </StagePrompt>
      )}
      {part === 'writing' ? (
        <Writing {...props} />
      ) : part === 'voting' ? (
        <Voting key={`vote ${stage}`} {...props} />
      ) : (
        <Verdict {...props} />
      )}
      <StageBar {...{ match, stage, players }} items={[...duels.flat(), ...verdict]} />
    </div>
  );
}

function Writing(props: Props): VNode {
  const { match, view, own } = props;
  const task = own?.tasks.find(({ text }) => text === null);
  if (task) return <Desk key={task.number} {...props} task={task} />;
  return (
    <>
      <StagePrompt>
        {own ? t.sent : view.prompt ? <PromptText prompt={view.prompt} seats={match.seats} /> : t.writing}
      </StagePrompt>
      <ReadyGrid players={view.writers} seats={match.seats} />
    </>
  );
}

function Desk({ match, own, play, task }: Props & { task: QuipsOwn['tasks'][number] }): VNode {
  const { number: prompt } = task;
  const [text, setText] = useKept(`quip ${prompt}`, '');
  useHandIn(match.round, text.trim() === '' ? null : { type: 'write', prompt, text });
  const tasks = own?.tasks ?? [];
  return (
    <>
      {tasks.length > 1 && <p class="chip">{t.progress({ number: tasks.indexOf(task) + 1, count: tasks.length })}</p>}
      <WritingDesk
        label={<PromptText prompt={task.prompt} seats={match.seats} />}
        placeholder={t.placeholder}
        maxLength={MAX_QUIP}
        {...{ text, setText }}
        send={(text) =>
          play(text === null ? { type: 'borrow', prompt } : { type: 'write', prompt, text }, t.yourAnswer)
        }
      />
    </>
  );
}

function Voting({ match, view: { duels, voters, last }, own, tv, play }: Props): VNode {
  // Spectators spread themselves over a large room's duels.
  const [luck] = useState(Math.random);
  const all = duels.flat();
  if (tv) {
    return (
      <>
        {last || duels.length > 1 ? <AnswerBoard label={t.vote} answers={all} /> : <Rivals answers={all} />}
        <p class="muted">
          {t.voteOnPhone}{' '}
          {voters.spectators > 0 && <span class="chip">{t.spectators({ count: voters.spectators })}</span>}
        </p>
      </>
    );
  }
  if (own?.ballot.length === 0) {
    return (
      <>
        <Rivals answers={all} />
        <p class="muted">{t.othersVote}</p>
      </>
    );
  }

  async function choose(item: number): Promise<void> {
    const answer = await play({ type: 'vote', item }, t.yourVote);
    if (!answer.ok && answer.code === 'no-such-answer') toast(answer.message);
  }

  return (
    <>
      <p class="muted">{t.vote}</p>
      {own ? (
        <Ballot choices={all.filter(({ item }) => own.ballot.includes(item))} chosen={own.vote} choose={choose} />
      ) : (
        <SpectatorBallot round={match.round} choices={duels[Math.floor(luck * duels.length)] ?? []} />
      )}
    </>
  );
}

function Rivals({ answers }: { answers: Written[] }): VNode {
  return (
    <ul class="quips-cards" data-count={answers.length}>
      {answers.map(({ item, text }) => (
        <li key={item}>
          <p class="quips-text" style={{ '--length': text?.length ?? 0 }}>
            <WrittenText text={text} />
          </p>
        </li>
      ))}
    </ul>
  );
}

/** One duel stays as it stood for the vote. Of many, the best answers are shown, and the reader's own duel. */
function Verdict({ match, view: { verdict }, seat }: Props): VNode {
  const own = verdict.find((quip) => quip.seat === seat)?.duel;
  const isOneDuel = verdict.every(({ duel }) => duel === verdict[0]?.duel);
  const isShown = ({ duel, points }: Quip, at: number): boolean => (at < MOST_SHOWN && points > 0) || duel === own;
  return (
    <>
      <QuipCards
        quips={isOneDuel ? verdict.toSorted((a, b) => a.item - b.item) : verdict.filter(isShown)}
        seats={match.seats}
      />
      {verdict.length === 1 && <p class="muted">{t.noRival}</p>}
    </>
  );
}
