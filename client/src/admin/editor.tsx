import type { Answer } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/admin';
import type { AdminRow, GameRecord, Profile } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/admin';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useProfile } from '../accounts/identity.ts';
import { GAME_INFOS } from '../page/game-infos.ts';
import { request } from '../page/session.ts';
import { toast } from '../page/toast.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Select, Switch, TextField } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Answered } from '../ui/record-parts.tsx';
import { EraseDialog, Suspension } from './person.tsx';
import { SecretLink } from './secret-link.tsx';

const GAMES = GAME_INFOS.map(({ id, name }) => ({ value: id, label: name }));
const LINK_TEXTS = { make: t.makeLink, again: t.replaceLink, label: t.link, hint: t.linkHint };
const COLUMNS = { rounds: t.rounds, won: t.won, lost: t.lost } as const;

interface EditorProps {
  player: AdminRow;
  /** With null once the player is removed. */
  onChange(player: AdminRow | null): void;
  onClose(): void;
}

type Save = (method: string, path: string, body: object, news: string) => Promise<Answer>;

export function PlayerEditor({ player, onChange, onClose }: EditorProps): VNode {
  const [name, setName] = useState(player.name);
  const [removing, setRemoving] = useState(false);
  const fetched = useProfile(player.id);

  const save: Save = async (method, path, body, news) => {
    const answer = await request<{ player: AdminRow }>(`admin/players/${player.id}${path}`, { method, body });
    if (answer.ok) {
      toast(news);
      onChange(answer.player);
      fetched.reload();
    }
    return answer;
  };

  if (removing) return <EraseDialog person={player} onChange={onChange} onClose={() => setRemoving(false)} />;
  return (
    <Dialog title={player.name} onClose={onClose}>
      <div class="admin-part">
        <Form action={t.rename} submit={() => save('PATCH', '', { name }, t.renamed)}>
          <TextField label={t.name} autocomplete="off" value={name} onChange={setName} />
        </Form>
      </div>
      <div class="admin-part stack">
        <Answered {...fetched}>{({ profile }) => <Correction profile={profile} save={save} />}</Answered>
      </div>
      <div class="admin-part">
        <SecretLink path={`admin/players/${player.id}/link`} param="link" texts={LINK_TEXTS} />
      </div>
      {!player.admin && (
        <div class="admin-part">
          <Suspension person={player} onChange={onChange} />
        </div>
      )}
      <Button kind="danger" onClick={() => setRemoving(true)}>
        {t.remove}
      </Button>
    </Dialog>
  );
}

function Correction({ profile: { games }, save }: { profile: Profile; save: Save }): VNode {
  const [game, setGame] = useState(Object.keys(games)[0] ?? GAMES[0]?.value ?? '');
  const { rounds, won, lost } = games[game] ?? {};
  return (
    <>
      <Select label={t.recordIn} value={game} options={GAMES} onChange={setGame} />
      <GameStats key={[game, rounds, won, lost].join()} game={game} record={games[game]} save={save} />
    </>
  );
}

function GameStats({ game, record, save }: { game: string; record: GameRecord | undefined; save: Save }): VNode {
  const { rounds = 0, won = 0, lost = 0 } = record ?? {};
  const shown: Record<string, string> = { rounds: `${rounds}`, won: `${won}`, lost: `${lost}` };
  const [typed, setTyped] = useState(shown);
  const [reset, setReset] = useState(false);

  async function submit(): Promise<Answer> {
    // Only what was edited is sent, as a match may have ended since the figures were fetched.
    const entries = Object.entries(typed).filter(([key, text]) => text !== shown[key]);
    if (entries.some(([, text]) => !/^\s*\d{1,9}\s*$/.test(text))) {
      return refusals.badFiguresDigits;
    }
    const figures = Object.fromEntries(entries.map(([key, text]) => [key, Number(text)]));
    return save('PUT', `/games/${game}`, { ...figures, reset }, t.corrected);
  }

  return (
    <Form action={t.correct} submit={submit}>
      <div class="admin-figures">
        {Object.entries(COLUMNS).map(([key, label]) => (
          <TextField
            key={key}
            label={label}
            value={typed[key] ?? ''}
            onChange={(text) => setTyped({ ...typed, [key]: text })}
          />
        ))}
      </div>
      <p class="hint">{t.drawsHint}</p>
      <Switch label={t.clear} value={reset} onChange={setReset} />
    </Form>
  );
}
