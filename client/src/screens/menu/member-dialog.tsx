import type { Handicap } from '@parlor/shared/game';
import { GAME_INFOS } from '@parlor/shared/games/index';
import { type Knock, MAX_HANDICAP, type MemberView } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../../session.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm, Dialog } from '../../ui/dialog.tsx';
import { Stepper, TextField } from '../../ui/fields.tsx';
import { listNames } from '../../ui/format.ts';
import { useAttempt } from '../../ui/use-attempt.ts';
import { act, useOptimistic } from '../room/act.ts';
import type { ViewerProps } from '../room/viewer.ts';
import './menu.css';

const HANDICAPS: { key: keyof Handicap; label: string; hint: string }[] = [
  { key: 'longerWords', label: 'Longer words', hint: 'Harder: letters added to the shortest word in' },
  { key: 'extraTries', label: 'Extra tries', hint: 'Easier: more misses or guesses in' },
];

interface MemberDialogProps extends ViewerProps {
  member: MemberView;
  onClose(): void;
}

/** What the host can do about one player. */
export default function MemberDialog({ viewer, member, onClose }: MemberDialogProps): VNode {
  const [handicap, showHandicap] = useOptimistic(member.handicap);
  const [handingOver, setHandingOver] = useState(false);
  const setHandicap = (part: Partial<Handicap>) =>
    showHandicap({ ...handicap, ...part }, { type: 'setHandicap', member: member.id, handicap: part });

  return (
    <Dialog title={member.name} onClose={onClose}>
      <Rename id={member.id} name={member.name} />
      <div class="menu-section">
        <h2>Handicap</h2>
        {viewer.room.match?.phase === 'playing' && <p class="hint">A change counts from the next round.</p>}
        {HANDICAPS.map(({ key, label, hint }) => (
          <Stepper
            key={key}
            label={label}
            hint={`${hint} ${listNames(GAME_INFOS.filter((game) => game.handicap === key).map((game) => game.name))}.`}
            min={0}
            max={MAX_HANDICAP[key]}
            format={(value) => (value ? `+${value}` : 'None')}
            value={handicap[key]}
            onChange={(value) => setHandicap({ [key]: value })}
          />
        ))}
      </div>
      {member.id !== viewer.you?.id && (
        <div class="dialog-actions">
          <Button onClick={() => setHandingOver(true)}>Make host</Button>
          <RemoveButton id={member.id} name={member.name} onDone={onClose} />
        </div>
      )}
      {handingOver && (
        <Confirm
          title={`Hand over to ${member.name}?`}
          action="Make host"
          onClose={() => setHandingOver(false)}
          onConfirm={() => {
            onClose();
            void act({ type: 'handOver', member: member.id });
          }}
        >
          {member.away
            ? 'They are away. You go on running the games until they are back, and lose the host’s other controls now.'
            : 'They get all the host’s controls, and you lose them.'}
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
      <TextField label="Name" autocomplete="off" value={name} onChange={setName} error={refusal?.message} />
      <Button type="submit">Rename</Button>
    </form>
  );
}

export function RemoveButton({ id, name, onDone }: Knock & { onDone(): void }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="danger" onClick={() => setAsking(true)}>
        Remove
      </Button>
      {asking && (
        <Confirm
          title={`Remove ${name}?`}
          action="Remove"
          danger
          onClose={() => setAsking(false)}
          onConfirm={() => {
            onDone();
            void act({ type: 'remove', member: id });
          }}
        >
          They cannot come back until you allow it in the menu, and newcomers will wait for your approval.
        </Confirm>
      )}
    </>
  );
}
