// A player's answers. Each is sent when they pause or move on, and until then is their draft.

import type { MatchView } from 'parlor/game';
import {
  announce,
  Button,
  currentMatch,
  keepFocus,
  leftToComposition,
  RoomWord,
  type RoundProps,
  sound,
  useEffect,
  useHandIn,
  useKept,
  useRef,
  useState,
  useWordLanguage,
  type VNode,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { CategoriesTypes } from '../info.ts';
import { MAX_LENGTH } from '../rules.ts';

const SAVE_AFTER_MS = 1200;

function isWriting(round: number): boolean {
  const match = currentMatch() as MatchView<CategoriesTypes> | null;
  // A pause hides the view.
  return match?.round === round && match.phase === 'playing' && !match.view?.stage;
}

export function Sheet({ match, view, own, seat, play }: RoundProps<CategoriesTypes>): VNode {
  const [texts, setTexts] = useKept('answers', own?.answers ?? []);
  const [editing, setEditing] = useState<number | null>(null);
  useHandIn(match.round, editing === null ? null : { type: 'write', category: editing, text: texts[editing] });
  const [problems, setProblems] = useState<Record<number, string | null>>({});
  const sent = useRef((own?.answers ?? []).map((text) => ({ text, problem: Promise.resolve<string | null>(null) })));
  const form = useRef<HTMLFormElement>(null);
  const language = useWordLanguage();
  const done = view.players.some((player) => player.seat === seat && player.done);
  const focusOn = (at: number): void => form.current?.querySelectorAll<HTMLElement>('input, button')[at]?.focus();
  useEffect(() => focusOn(0), []);

  /** Resolves to why the answer does not count, if it does not. */
  function save(category: number): Promise<string | null> {
    const text = texts[category] ?? '';
    const last = sent.current[category];
    if (last?.text === text) return last.problem;
    // The box loses the focus as the stage ends, and by then the draft has been handed in.
    if (!isWriting(match.round)) return Promise.resolve(null);
    const problem = play({ type: 'write', category, text }, text).then((answer) => {
      if (answer.ok) return null;
      // Otherwise the half of it that was saved earlier would go before the room.
      if (sent.current[category]?.text === text && answer.code !== 'wrong-stage' && own?.answers[category]) {
        void play({ type: 'write', category, text: '' }, text);
      }
      return answer.message;
    });
    sent.current[category] = { text, problem };
    return problem;
  }

  const saveAll = (): Promise<(string | null)[]> => Promise.all(texts.map((_, category) => save(category)));
  useEffect(() => {
    const timer = setTimeout(saveAll, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [texts]);

  async function check(category: number): Promise<void> {
    const problem = await save(category);
    setProblems((now) => ({ ...now, [category]: problem }));
    if (problem) announce(`${view.categories[category]}: ${problem}`);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const found = await saveAll();
    setProblems({ ...found });
    const wrong = found.findIndex(Boolean);
    sound(wrong < 0 ? 'accept' : 'refuse');
    if (wrong >= 0) focusOn(wrong);
    else await play({ type: 'done', stage: 0 }, t.finished);
  }

  function edit(category: number, text: string): void {
    setEditing(category);
    setTexts((now) => now.map((each, at) => (at === category ? text : each)));
    setProblems((now) => ({ ...now, [category]: null }));
  }

  function onKeyDown(event: KeyboardEvent, category: number): void {
    if (leftToComposition(event) || event.key !== 'Enter') return;
    event.preventDefault();
    focusOn(category + 1);
  }

  return (
    <form class="categories-sheet" ref={form} onSubmit={submit}>
      {view.categories.map((name, category) => (
        <label key={name}>
          <RoomWord word={name} />
          <input
            class="input"
            lang={language}
            value={texts[category]}
            maxLength={MAX_LENGTH}
            placeholder={`${view.letter}…`}
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="next"
            aria-invalid={!!problems[category]}
            onInput={(event) => edit(category, event.currentTarget.value)}
            onBlur={({ currentTarget }) => currentTarget.isConnected && check(category)}
            onKeyDown={(event) => onKeyDown(event, category)}
          />
          {problems[category] && <span class="error">{problems[category]}</span>}
        </label>
      ))}
      <Button
        type="submit"
        kind={done ? undefined : 'primary'}
        icon={done ? 'check' : undefined}
        onMouseDown={keepFocus}
      >
        {t.finished}
      </Button>
      <p class="hint" role="status">
        {done && t.stillEditable}
      </p>
    </form>
  );
}
