import { MAX_CHALLENGE_ROUNDS, MAX_RETRIES, MAX_TITLE_LENGTH } from '@parlor/shared/challenge';
import { DEFAULT_LANGUAGE, isLanguage } from '@parlor/shared/language';
import * as t from '@parlor/shared/messages/challenges';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import * as marking from '@parlor/shared/messages/marking';
import * as refusals from '@parlor/shared/refusals/challenges';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_INFOS, gameInfo } from '../page/game-infos.ts';
import { navigate } from '../page/router.ts';
import { request } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Segmented, Stepper, Switch, TextField } from '../ui/fields.tsx';
import { useAttempt } from '../ui/use-attempt.ts';
import type { ListState } from './edited-list.ts';
import { Unfit, useFetchedFit } from './fit.tsx';

const GAMES = GAME_INFOS.filter(({ challenges, defaults }) => challenges && 'source' in defaults);
const USUAL_DAYS = 7;

/** As a date field wants it, on this device's calendar. */
function dateIn(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

export function SetHomework({ list, onClose }: { list: ListState; onClose(): void }): VNode {
  const [title, setTitle] = useState(list.name.slice(0, MAX_TITLE_LENGTH));
  const [game, setGame] = useState(GAMES[0]?.id ?? '');
  const [wanted, setRounds] = useState(MAX_CHALLENGE_ROUNDS);
  const [articleOptional, setArticleOptional] = useState(false);
  const [due, setDue] = useState(() => dateIn(USUAL_DAYS));
  const [retries, setRetries] = useState(0);
  const [accentsCount, setAccentsCount] = useState(false);
  const [recall, setRecall] = useState(false);
  const canRecall = 'recall' in (gameInfo(game)?.defaults ?? {}) && list.entries.some(({ clue }) => clue);
  const { busy, refusal, attempt } = useAttempt();
  const hasArticles = 'articleOptional' in (gameInfo(game)?.defaults ?? {});
  const language = [list.reversed ? null : list.language, LANGUAGE].find(isLanguage) ?? DEFAULT_LANGUAGE;
  const settings = { accentsCount, ...(hasArticles && { articleOptional }), ...(canRecall && { recall }) };
  const source = { game, language, listId: list.listId, reversed: list.reversed, settings };
  const fit = useFetchedFit('challenges/fit', source, [JSON.stringify(source), list.revision]);
  const most = Math.max(1, Math.min(fit?.suitable ?? list.entries.length, MAX_CHALLENGE_ROUNDS));
  const rounds = Math.min(wanted, most);

  function submit(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      const deadline = new Date(`${due}T23:59:59`).getTime();
      if (Number.isNaN(deadline)) return refusals.badDeadline;
      const body = { ...source, settings: { ...settings, rounds }, kind: 'homework', title, deadline, retries };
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
        <Segmented label={t.game} value={game} options={options} onChange={setGame} />
        <Stepper label={t.words} hint={t.wordsHint} value={rounds} min={1} max={most} onChange={setRounds} />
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
        <TextField label={t.dueDate} hint={t.dueHint} firstDay={dateIn(0)} value={due} onChange={setDue} />
        <Stepper label={t.retries} value={retries} min={0} max={MAX_RETRIES} onChange={setRetries} />
        {refusal && (
          <p class="error" role="alert">
            {refusal.message}
          </p>
        )}
        <Button kind="primary" big type="submit">
          {t.makeLink}
        </Button>
      </form>
    </Dialog>
  );
}
