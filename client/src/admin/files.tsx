import * as t from '@parlor/shared/messages/admin';
import { importGame } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_INFOS } from '../page/game-infos.ts';
import { Select, Switch } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { gameName } from '../ui/record-parts.tsx';
import { Import } from './import.tsx';
import { download } from './transfer.ts';

function gameOptions(usual: string): { value: string | null; label: string }[] {
  return [{ value: null, label: usual }, ...GAME_INFOS.map(({ id, name }) => ({ value: id, label: name }))];
}

export function AdminFiles(): VNode {
  return (
    <>
      <Import games={gameOptions(t.usual({ game: gameName(importGame(GAME_INFOS)) }))} />
      <Export />
    </>
  );
}

function Export(): VNode {
  const [game, setGame] = useState<string | null>(null);
  const [csv, setCsv] = useState(false);
  return (
    <section class="card stack">
      <h2>{t.exportTitle}</h2>
      <Form action={t.export} submit={() => download(game, csv ? 'csv' : 'plain')}>
        <Select label={t.figuresFrom} value={game} options={gameOptions(t.allGames)} onChange={setGame} />
        <Switch label={t.csv} value={csv} onChange={setCsv} />
      </Form>
    </section>
  );
}
