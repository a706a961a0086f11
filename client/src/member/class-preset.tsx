import * as t from '@parlor/shared/messages/privacy';
import type { VNode } from 'preact';
import { Switch } from '../ui/fields.tsx';
import { act, useOptimistic } from './act.ts';
import type { ViewerProps } from './viewer.ts';

const CLASS_OPTIONS = { private: true, filter: true, waitForHost: true };

/** For the host. */
export async function setUpClass(): Promise<void> {
  await Promise.all([act({ type: 'setOptions', options: CLASS_OPTIONS }), act({ type: 'setPlaying', playing: false })]);
}

export default function ClassPreset({ viewer: { room, me } }: ViewerProps): VNode {
  const { options } = room;
  const [shown, show] = useOptimistic(options.private && options.filter && options.waitForHost && !me?.playing);
  function change(on: boolean): void {
    // Leaving the preset leaves the room private: that is for the host to undo by itself, in the menu.
    void act({ type: 'setOptions', options: on ? CLASS_OPTIONS : { waitForHost: false } });
    void show(on, { type: 'setPlaying', playing: !on });
  }
  return <Switch label={t.classPreset} hint={t.classHint} value={shown} onChange={change} />;
}
