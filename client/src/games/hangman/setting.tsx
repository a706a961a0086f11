import type { Answer } from '@parlor/shared/answer';
import type { HangmanTypes, Turn } from '@parlor/shared/games/hangman/index';
import { CLASSIC_MISSES, MAX_WORD_LENGTH } from '@parlor/shared/games/hangman/rules';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../../ui/announce.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { vibrate } from '../../ui/haptics.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import type { RoundProps } from '../screens.ts';
import { Picture } from './picture.tsx';
import { TurnLine } from './turn-line.tsx';

type Props = RoundProps<HangmanTypes> & { turn: Turn };

const HINTS = {
  classic: 'A word or a phrase. You score if it survives.',
  fragments: 'Six letters or more, none of them three times. You score if it survives.',
};

/** While a player thinks of the word. */
export function Setting(props: Props): VNode {
  const { match, seat, turn } = props;
  const yours = turn.seat === seat;
  useEffect(() => {
    announce(yours ? 'You set the word.' : `${match.seats[turn.seat]?.name} is choosing a word.`);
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
  const [word, setWord] = useState('');
  const [error, setError] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<string | null>(null);
  const { busy, attempt } = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);

  async function send(confirm: boolean): Promise<Answer> {
    const answer = await play({ type: 'set', word, confirm }, 'your secret word');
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
          label="Your secret word"
          hint={error ? undefined : HINTS[match.settings.rules]}
          error={error}
          value={word}
          maxLength={MAX_WORD_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          enterkeyhint="done"
          onChange={(typed) => {
            setWord(typed);
            setError(null);
          }}
        />
        <Button type="submit" kind="primary" aria-busy={busy}>
          Set the word
        </Button>
      </form>
      {doubt && (
        <Confirm
          title="Is that a word?"
          action="Set it anyway"
          onClose={() => setDoubt(null)}
          onConfirm={() => attempt(() => send(true))}
        >
          {doubt}
        </Confirm>
      )}
    </>
  );
}
