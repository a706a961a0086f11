// What can be set from the menu: one's name and look, the host's house rules, and this device.

import * as match from '@parlor/shared/messages/match';
import * as t from '@parlor/shared/messages/menu';
import * as open from '@parlor/shared/messages/open';
import * as privacy from '@parlor/shared/messages/privacy';
import type { RoomOptions } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOptimistic } from '../../member/act.ts';
import { explainsNewGames } from '../../member/start-button.tsx';
import type { ViewerProps } from '../../member/viewer.ts';
import { remember } from '../../page/storage.ts';
import { Switch } from '../../ui/fields.tsx';
import { CAN_VIBRATE, vibrate, vibrationOn } from '../../ui/haptics.ts';
import { LanguageSwitch } from '../../ui/language.tsx';
import { sound, soundOn } from '../../ui/sound.ts';
import { Bans, Spectators } from './door.tsx';
import { NameAndLook } from './name-and-look.tsx';
import { Section } from './section.tsx';

export default function MenuSettings({ viewer }: ViewerProps): VNode {
  const { room, me, isHost, tv } = viewer;
  return (
    <>
      {me && !tv && <NameAndLook me={me} />}
      {isHost && <Options options={room.options} inMatch={room.match?.finished === false} />}
      {isHost && <Spectators viewer={viewer} />}
      {isHost && <Bans viewer={viewer} />}
      {!tv && <Device />}
    </>
  );
}

const OPTIONS: { key: Exclude<keyof RoomOptions, 'language'>; label: string; hint?: string }[] = [
  { key: 'locked', label: t.lock, hint: t.lockHint },
  { key: 'approval', label: t.approve, hint: t.approveHint },
  { key: 'private', label: privacy.privateRoom, hint: privacy.privateHint },
  { key: 'generatedNames', label: privacy.generatedNames, hint: privacy.generatedHint },
  { key: 'waitForHost', label: t.waitForHost, hint: t.waitForHostHint },
  { key: 'filter', label: t.filter },
  { key: 'reactions', label: t.reactions },
  { key: 'listed', label: open.listed, hint: open.listedHint },
  { key: 'hideCode', label: t.hideCode, hint: t.hideCodeHint },
];

/** The rules that cannot simply take effect while a match runs. */
const IN_A_MATCH: Partial<Record<keyof RoomOptions, string>> = {
  private: match.privateInMatch,
  waitForHost: match.fromNextResults,
  filter: match.filterInMatch,
};

function Options({ options, inMatch }: { options: RoomOptions; inMatch: boolean }): VNode {
  const [shown, show] = useOptimistic(options);
  const [explains, setExplains] = useState(explainsNewGames);
  function switchExplaining(on: boolean): void {
    setExplains(on);
    remember('explain', on ? 'on' : 'off');
  }
  return (
    <Section title={t.houseRules}>
      {inMatch && <p class="hint">{match.fixedInMatch}</p>}
      {OPTIONS.map(({ key, label, hint }) => (
        <Switch
          key={key}
          label={label}
          hint={inMatch ? [hint, IN_A_MATCH[key]].filter(Boolean).join(' ') : hint}
          value={shown[key]}
          onChange={(value) => show({ ...shown, [key]: value }, { type: 'setOptions', options: { [key]: value } })}
        />
      ))}
      <Switch label={t.explain} value={explains} onChange={switchExplaining} />
    </Section>
  );
}

function Device(): VNode {
  function switchSound(on: boolean): void {
    soundOn.value = on;
    remember('sound', on ? 'on' : 'off');
    sound('accept');
  }
  function switchVibration(on: boolean): void {
    vibrationOn.value = on;
    remember('vibration', on ? 'on' : 'off');
    vibrate('accept');
  }
  return (
    <Section title={t.device}>
      <Switch label={t.sound} value={soundOn.value} onChange={switchSound} />
      {CAN_VIBRATE && <Switch label={t.vibration} value={vibrationOn.value} onChange={switchVibration} />}
      <LanguageSwitch />
    </Section>
  );
}
