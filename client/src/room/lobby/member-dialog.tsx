import type { Handicap } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/menu';
import type { Knock, MemberView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { act, useOptimistic } from '../../member/act.ts';
import type { ViewerProps } from '../../member/viewer.ts';
import { handicaps } from '../../page/game-infos.ts';
import { client } from '../../page/session.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Stepper, TextField } from '../../ui/fields.tsx';
import { listNames } from '../../ui/format.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import '../../ui/menu.css';

interface MemberDialogProps extends ViewerProps {
  member: MemberView;
  onClose(): void;
}

/** What the host can do about one player. */
export default function MemberDialog({ viewer, member, onClose }: MemberDialogProps): VNode {
  const [handicap, showHandicap] = useOptimistic(member.handicap);
  const [handingOver, setHandingOver] = useState(false);
  const setHandicap = (part: Handicap) =>
    showHandicap({ ...handicap, ...part }, { type: 'setHandicap', member: member.id, handicap: part });

  return (
    <Dialog title={member.name} onClose={onClose}>
      <Rename id={member.id} name={member.name} />
      <div class="menu-section">
        <h2>{t.handicap}</h2>
        {viewer.room.match?.phase === 'playing' && <p class="hint">{t.fromNextRound}</p>}
        {handicaps().map(({ key, label, hint, steps, games }) => (
          <Stepper
            key={key}
            label={label}
            hint={hint.replace('{games}', listNames(games))}
            min={0}
            max={steps.length}
            format={(value) => (value ? `+${value}` : t.none)}
            value={handicap[key] ?? 0}
            onChange={(value) => setHandicap({ [key]: value })}
          />
        ))}
      </div>
      {member.id !== viewer.you?.id && (
        <div class="dialog-actions">
          <Button onClick={() => setHandingOver(true)}>{t.makeHost}</Button>
          <RemoveButton id={member.id} name={member.name} onDone={onClose} />
        </div>
      )}
      {handingOver && (
        <Confirm
          title={t.handOver(member)}
          action={t.makeHost}
          onClose={() => setHandingOver(false)}
          onConfirm={() => {
            onClose();
            void act({ type: 'handOver', member: member.id });
          }}
        >
          {member.away ? t.handOverAway : t.handOverEffect}
        </Confirm>
      )}
    </Dialog>
  );
}

export function Rename({ id, name: shown }: Knock): VNode {
  const [name, setName] = useState(shown);
  const { refusal, attempt } = useAttempt();
  return (
    <form
      class="rename"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(() => client().send({ type: 'rename', member: id, name }));
      }}
    >
      <TextField label={t.name} autocomplete="off" value={name} onChange={setName} error={refusal?.message} />
      <Button type="submit">{t.rename}</Button>
    </form>
  );
}

export function RemoveButton({ id, name, onDone }: Knock & { onDone(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="danger" onClick={() => setAsking(true)}>
        {t.remove}
      </Button>
      {asking && (
        <Confirm
          title={t.removeTitle({ name })}
          action={t.remove}
          danger
          onClose={() => setAsking(false)}
          onConfirm={() => {
            onDone();
            void act({ type: 'remove', member: id });
          }}
        >
          {t.removeEffect}
        </Confirm>
      )}
    </>
  );
}
