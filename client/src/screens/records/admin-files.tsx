import { GAME_INFOS } from '@parlor/shared/games/index';
import { IMPORT_GAME } from '@parlor/shared/records';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Select, Switch } from '../../ui/fields.tsx';
import { Import } from './admin-import.tsx';
import { download } from './admin-transfer.ts';
import { Form } from './form.tsx';
import { gameName } from './parts.tsx';

function gameOptions(usual: string): { value: string | null; label: string }[] {
  return [{ value: null, label: usual }, ...GAME_INFOS.map(({ id, name }) => ({ value: id, label: name }))];
}

export function AdminFiles(): VNode {
  return (
    <>
      <Import games={gameOptions(`${gameName(IMPORT_GAME)} (usual)`)} />
      <Export />
    </>
  );
}

function Export(): VNode {
  const [game, setGame] = useState<string | null>(null);
  const [csv, setCsv] = useState(false);
  return (
    <section class="card stack">
      <h2>Export players</h2>
      <Form action="Export" submit={() => download(game, csv ? 'csv' : 'plain')}>
        <Select label="Figures from" value={game} options={gameOptions('All games')} onChange={setGame} />
        <Switch label="For a spreadsheet (CSV)" value={csv} onChange={setCsv} />
      </Form>
    </section>
  );
}
