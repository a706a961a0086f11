import {
  announce,
  Button,
  FavouriteButton,
  PlayerGrid,
  ReadyGrid,
  RoomWord,
  type RoundProps,
  StageBar,
  sound,
  useEffect,
  useRef,
  type VNode,
  vibrate,
} from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { CategoriesTypes, Entry } from '../info.ts';
import { EntryParts, LetterHeading, verdictOf } from './entry.tsx';
import { Sheet } from './sheet.tsx';

type Props = RoundProps<CategoriesTypes>;

const TV_PAGE = { most: 20, pageMs: 8000 };
/** A category's answers come in one by one, and are all there within this. */
const ARRIVAL_MS = { each: 350, all: 2500 };

export function Round(props: Props): VNode {
  const { match, view, own } = props;
  const { letter, categories, stage, players, entries } = view;
  const name = categories[stage - 1];
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    announce(name ?? `${t.letter({ letter })} ${categories.join(', ')}.`);
    if (!name) return;
    sound('turn');
    frame.current?.scrollIntoView();
    if (document.activeElement === document.body) frame.current?.querySelector('h2')?.focus();
  }, [stage]);

  return (
    <div class="stage-column categories" ref={frame} data-writing={stage === 0}>
      <LetterHeading letter={letter}>
        {name ? <RoomWord word={name} /> : t.prompt({ letter })}{' '}
        {name && <small>{t.filled({ filled: stage, count: categories.length })}</small>}
      </LetterHeading>
      {name ? <Judging key={stage} {...props} /> : own ? <Sheet {...props} /> : <Watching {...props} />}
      <StageBar {...{ match, stage, players }} items={entries} />
    </div>
  );
}

function Watching({ match, view: { categories, players } }: Props): VNode {
  const count = categories.length;
  return (
    <>
      <ul class="categories-names">
        {categories.map((name) => (
          <li key={name}>
            <RoomWord word={name} />
          </li>
        ))}
      </ul>
      <ReadyGrid
        seats={match.seats}
        players={players.map((each) => ({
          ...each,
          note: each.filled === null ? undefined : t.filled({ filled: each.filled, count }),
        }))}
      />
    </>
  );
}

function Judging({ match: { seats }, view, own, seat, tv, play }: Props): VNode {
  const { entries, stage, players } = view;
  const out = entries.filter(({ text, points }) => text !== null && points === 0).map(({ text }) => text);
  const told = useRef(out);
  useEffect(() => {
    for (const text of out.filter((each) => !told.current.includes(each))) {
      sound('refuse');
      announce(`${text}: ${t.out}`);
    }
    told.current = out;
  }, [out.join()]);

  if (tv) {
    const step = Math.min(ARRIVAL_MS.each, ARRIVAL_MS.all / entries.length);
    const cells = entries.map((entry, at) => ({
      key: entry.item,
      content: (
        <p
          class="categories-entry"
          data-verdict={verdictOf(entry)}
          style={{ '--delay': `${(at % TV_PAGE.most) * step}ms` }}
        >
          <EntryParts entry={entry} seats={seats} most={entries.length > 12 ? 3 : 4} />
        </p>
      ),
    }));
    return (
      <>
        <p class="muted">{t.judgeTv}</p>
        <PlayerGrid label={t.judgeTv} cells={cells} shape={3} {...TV_PAGE} />
      </>
    );
  }

  function toggle({ item, text }: Entry): void {
    sound('tap');
    vibrate('tap');
    void play({ type: 'object', item, objects: !own?.objections.includes(item) }, text ?? undefined);
  }

  const done = players.some((player) => player.seat === seat && player.done);
  return (
    <>
      {own && <p class="hint">{t.judge}</p>}
      <ul class="categories-entries">
        {entries.map((entry) => {
          const parts = <EntryParts entry={entry} seats={seats} most={3} />;
          const look = { class: 'categories-entry', 'data-verdict': verdictOf(entry) };
          const isOwn = seat !== null && entry.seats.includes(seat);
          return (
            <li key={entry.item}>
              {own && !isOwn && entry.text !== null ? (
                <button
                  type="button"
                  {...look}
                  aria-pressed={own.objections.includes(entry.item)}
                  onClick={() => toggle(entry)}
                >
                  {parts}
                </button>
              ) : (
                <p {...look} data-own={isOwn}>
                  {parts}
                </p>
              )}
              {own && !isOwn && entry.text !== null && (
                <FavouriteButton
                  text={entry.text}
                  marked={own.favourite === entry.item}
                  mark={(marked) => play({ type: 'favourite', item: marked ? entry.item : null }, t.favourite)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {own && (
        <Button
          class="categories-next"
          kind={done ? undefined : 'primary'}
          icon={done ? 'check' : undefined}
          aria-pressed={done}
          onClick={() => play({ type: 'done', stage }, t.next)}
        >
          {t.next}
        </Button>
      )}
    </>
  );
}
