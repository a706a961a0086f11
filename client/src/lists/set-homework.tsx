import { MAX_HOMEWORK_WORDS, MAX_RETRIES, MAX_TITLE_LENGTH } from '@parlor/shared/challenge';
import type { ClockSetting } from '@parlor/shared/game';
import type { GroupSummary } from '@parlor/shared/group';
import { DEFAULT_LANGUAGE, isLanguage } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/challenges';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as marking from '@parlor/shared/messages/marking';
import * as ui from '@parlor/shared/messages/ui';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_INFOS, gameInfo } from '../page/game-infos.ts';
import { navigate, route } from '../page/router.ts';
import { request } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { dateField, endOfDate } from '../ui/date-field.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented, Select, Stepper, Switch, TextField } from '../ui/fields.tsx';
import { formatClock } from '../ui/format.ts';
import { useAttempt } from '../ui/use-attempt.ts';
import type { ListState } from './edited-list.ts';
import { Unfit, useFetchedFit } from './fit.tsx';

const GAMES = GAME_INFOS.filter(({ challenges, defaults }) => challenges && 'source' in defaults);
const USUAL_DAYS = 7;

const CLOCKS = [30, 60, 120];

interface HomeworkProps {
  list: ListState;
  /** Those that the player teaches. */
  classes: GroupSummary[];
  onClose(): void;
}

export function SetHomework({ list, classes, onClose }: HomeworkProps): VNode {
  const [groupIds, setGroupIds] = useState(() =>
    classes.map(({ id }) => id).filter((id) => classes.length === 1 || id === route.peek().query.get('class')),
  );
  const [clock, setClock] = useState<ClockSetting>('off');
  const [title, setTitle] = useState(list.name.slice(0, MAX_TITLE_LENGTH));
  const [game, setGame] = useState(GAMES[0]?.id ?? '');
  const [wanted, setRounds] = useState(MAX_HOMEWORK_WORDS);
  const [articleOptional, setArticleOptional] = useState(false);
  const [due, setDue] = useState(() => dateField(Date.now(), USUAL_DAYS));
  const [retries, setRetries] = useState(0);
  const [accentsCount, setAccentsCount] = useState(false);
  const [recall, setRecall] = useState(false);
  const canRecall = 'recall' in (gameInfo(game)?.defaults ?? {}) && list.entries.some(({ clue }) => clue);
  const { busy, refusal, attempt } = useAttempt();
  const hasArticles = 'articleOptional' in (gameInfo(game)?.defaults ?? {});
  const clockKey = ['roundClock', 'clock'].find((key) => key in (gameInfo(game)?.defaults ?? {}));
  const language = [list.reversed ? null : list.language, LANGUAGE].find(isLanguage) ?? DEFAULT_LANGUAGE;
  const settings = { accentsCount, ...(hasArticles && { articleOptional }), ...(canRecall && { recall }) };
  const source = { game, language, listId: list.listId, reversed: list.reversed, settings };
  const fit = useFetchedFit('challenges/fit', source, [JSON.stringify(source), list.revision]);
  const most = Math.max(1, Math.min(fit?.suitable ?? list.entries.length, MAX_HOMEWORK_WORDS));
  const rounds = Math.min(wanted, most);

  function submit(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      const deadline = endOfDate(due);
      if (Number.isNaN(deadline)) return refusals.badDeadline;
      const terms = { kind: 'homework', title, deadline, retries, groupIds };
      const body = { ...source, ...terms, settings: { ...settings, rounds, ...(clockKey && { [clockKey]: clock }) } };
      const made = await request<{ id: string }>('challenges', { body });
      if (made.ok) navigate(`c/${made.id}`);
      return made;
    });
  }
  const options = GAMES.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Dialog title={t.setHomework} onClose={onClose}>
      <form class="stack" aria-busy={busy} onSubmit={submit}>
        <TextField label={t.homeworkTitle} maxLength={MAX_TITLE_LENGTH} value={title} onChange={setTitle} />
        {classes.map(({ id, name }) => (
          <Switch
            key={id}
            label={t.forClass({ name })}
            value={groupIds.includes(id)}
            onChange={(on) => setGroupIds(on ? [...groupIds, id] : groupIds.filter((other) => other !== id))}
          />
        ))}
        <Segmented label={t.game} value={game} options={options} onChange={setGame} />
        <Stepper
          label={t.words}
          hint={t.wordsHint}
          value={rounds}
          min={1}
          max={most}
          step={rounds > 20 ? 5 : 1}
          onChange={setRounds}
        />
        {fit && <Unfit fit={fit} />}
        {canRecall && <Switch label={t.recall} value={recall} onChange={setRecall} />}
        <Switch label={t.accentsCount} value={accentsCount} onChange={setAccentsCount} />
        {hasArticles && (
          <Switch
            label={marking.articleNeeded}
            hint={marking.articleHint}
            value={!articleOptional}
            onChange={(needed) => setArticleOptional(!needed)}
          />
        )}
        {clockKey && (
          <Select<ClockSetting>
            label={t.timePerWord}
            value={clock}
            options={[
              { value: 'off', label: ui.noClock },
              ...CLOCKS.map((value) => ({ value, label: formatClock(value * 1000) })),
            ]}
            onChange={setClock}
          />
        )}
        <TextField label={t.dueDate} hint={t.dueHint} firstDay={dateField(Date.now())} value={due} onChange={setDue} />
        <Stepper label={t.retries} value={retries} min={0} max={MAX_RETRIES} onChange={setRetries} />
        {refusal && (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        )}
        <Button kind="primary" big type="submit">
          {groupIds.length > 0 ? t.setForClass : t.makeLink}
        </Button>
      </form>
    </Dialog>
  );
}
