import type { StudyQuestion } from '@parlor/shared/group';
import * as t from '@parlor/shared/messages/groups';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { TileButton } from '../ui/tile.tsx';

const MAX_ANSWER_LENGTH = 200;

export function Question({ question, onAnswer }: { question: StudyQuestion; onAnswer(answer: string): void }): VNode {
  const { clue, step } = question;
  const [shown, setShown] = useState(step === 'recall' ? question.shown : undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  const typesAtOnce = step === 'recall' && !shown;
  useEffect(() => {
    if (!typesAtOnce) heading.current?.focus();
  }, []);
  const task = shown ? t.steps.look : step === 'choose' && !clue ? t.steps.spelling : t.steps[step];
  return (
    <>
      {(shown || clue) && <p class="muted">{task}</p>}
      <h2 dir="auto" ref={heading} tabIndex={-1}>
        {shown || clue || task}
      </h2>
      {step === 'choose' &&
        question.choices.map((choice) => (
          <Button big key={choice} onClick={() => onAnswer(choice)}>
            <bdi>{choice}</bdi>
          </Button>
        ))}
      {shown && (
        <Button kind="primary" big onClick={() => setShown(undefined)}>
          {t.cover}
        </Button>
      )}
      {step !== 'choose' && !shown && (
        <Spelling letters={step === 'unscramble' ? question.letters : []} onAnswer={onAnswer} />
      )}
    </>
  );
}

/** The answer can be typed, or tapped together from the letters, if there are any. */
function Spelling({ letters, onAnswer }: { letters: string[]; onAnswer(answer: string): void }): VNode {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a touch screen, the keyboard would cover the tiles.
    if (letters.length === 0 || matchMedia('(pointer: fine)').matches) input.current?.focus();
  }, []);
  let rest = typed.toLowerCase();
  const tiles = letters.map((letter) => {
    const isUsed = rest.includes(letter.toLowerCase());
    rest = rest.replace(letter.toLowerCase(), '');
    return { letter, isUsed };
  });
  function submit(event: Event): void {
    event.preventDefault();
    if (typed.trim()) onAnswer(typed);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {tiles.length > 0 && (
        <div class="study-tiles">
          {tiles.map(({ letter, isUsed }, at) => (
            <TileButton
              key={at}
              tone={isUsed ? 'used' : 'plain'}
              aria-disabled={isUsed}
              onClick={() => isUsed || setTyped(typed + letter)}
            >
              {letter.toLowerCase()}
            </TileButton>
          ))}
          <Button icon="backspace" aria-label={t.takeBack} onClick={() => setTyped([...typed].slice(0, -1).join(''))} />
        </div>
      )}
      <TextField
        label={t.yourAnswer}
        ref={input}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="go"
        maxLength={MAX_ANSWER_LENGTH}
        value={typed}
        onChange={setTyped}
      />
      <Button kind="primary" big type="submit">
        {t.check}
      </Button>
      <Button kind="quiet" onClick={() => onAnswer('')}>
        {t.dontKnow}
      </Button>
    </form>
  );
}
