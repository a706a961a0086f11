import type { Answer } from 'parlor/game';
import {
  announce,
  Button,
  Confirm,
  type RoundProps,
  TextField,
  useAttempt,
  useEffect,
  useHandIn,
  useKept,
  useLayoutEffect,
  useRef,
  useState,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { HangmanTypes, Turn } from '../info.ts';
import { CLASSIC_MISSES, MAX_WORD_LENGTH } from '../rules.ts';
import { Picture } from './picture.tsx';
import { TurnLine } from './turn-line.tsx';

type Props = RoundProps<HangmanTypes> & { turn: Turn };

/** While a player thinks of the word. */
export function Setting(props: Props): VNode {
  const { match, seat, turn } = props;
  const yours = turn.seat === seat;
  useEffect(() => {
    announce(t.settingNews({ name: match.seats[turn.seat]?.name ?? '', you: yours }));
    if (yours) vibrate('turn');
  }, []);
  return (
    <div class="hangman-setting">
      <Picture kind={match.settings.picture} allowed={CLASSIC_MISSES} left={CLASSIC_MISSES} saved={false} />
      <TurnLine match={match} seat={seat} turn={turn} setting />
      {yours && <WordForm {...props} />}
    </div>
  );
}

function WordForm({ match, play }: Props): VNode {
  const [word, setWord] = useKept('secret', '');
  useHandIn(match.round, word.trim() === '' ? null : { type: 'set', word });
  const [error, setError] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);

  async function send(confirm: boolean): Promise<Answer> {
    const answer = await play({ type: 'set', word, confirm }, t.secretMove);
    if (answer.ok) return answer;
    if (answer.code === 'unknown-word') setDoubt(answer.message);
    else setError(answer.message);
    return answer;
  }

  return (
    <>
      <form
        class="stack"
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(() => send(false));
        }}
      >
        <TextField
          label={t.secret}
          hint={error ? undefined : t.settingHints[match.settings.rules]}
          error={error}
          value={word}
          maxLength={MAX_WORD_LENGTH}
          lang={match.language}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="done"
          onChange={(typed) => {
            setWord(typed);
            setError(null);
          }}
        />
        <Button type="submit" kind="primary" aria-busy={busy}>
          {t.setTheWord}
        </Button>
      </form>
      {doubt && (
        <Confirm
          title={t.doubt}
          action={t.setAnyway}
          onClose={() => setDoubt(null)}
          onConfirm={() => attempt(() => send(true))}
        >
          {doubt}
        </Confirm>
      )}
    </>
  );
}
