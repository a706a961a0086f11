import * as t from '@parlor/shared/messages/room';
import { type Emoji, REACTIONS, type Reaction } from '@parlor/shared/protocol';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../page/announce.ts';
import { client } from '../page/session.ts';
import { Button } from '../ui/button.tsx';
import { classes } from '../ui/classes.ts';
import { pop, shake } from '../ui/motion.ts';
import './reactions.css';

const FLOAT_MS = 2600;
const MOST_AFLOAT = 12;
const LANES = 4;

export function ReactionsButton(): VNode {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const tray = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (!open) return;
    const dismiss = (event: Event) => {
      const inside = event.composedPath().some((node) => node === tray.current || node === toggle.current);
      const escaped = event instanceof KeyboardEvent && event.key === 'Escape';
      if (escaped) toggle.current?.focus();
      if (escaped || !inside) setOpen(false);
    };
    const events = ['pointerdown', 'focusin', 'keydown'];
    for (const name of events) addEventListener(name, dismiss);
    return () => {
      for (const name of events) removeEventListener(name, dismiss);
    };
  }, [open]);

  async function react(emoji: Emoji, button: Element): Promise<void> {
    const answer = await client().react(emoji);
    (answer.ok ? pop : shake)(button);
    if (!answer.ok) announce(answer.message);
  }

  return (
    <>
      <Button
        kind="quiet"
        icon="smile"
        aria-label={t.react}
        aria-expanded={open}
        ref={toggle}
        onClick={() => setOpen(!open)}
      />
      {open && (
        <fieldset class="reaction-tray" aria-label={t.reactions} ref={tray}>
          {REACTIONS.map((emoji) => (
            <button key={emoji} type="button" onClick={(event) => react(emoji, event.currentTarget)}>
              {emoji}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

/** Floats everyone's reactions up the edge of the screen. While `quiet`, they keep small and are not read out. */
export function Reactions({ quiet }: { quiet: boolean }): VNode {
  const [afloat, setAfloat] = useState<(Reaction & { key: number })[]>([]);
  const count = useRef(0);
  const spoken = useRef(-Infinity);
  useEffect(
    () =>
      client().onReaction((reaction) => {
        const key = count.current++;
        setAfloat((all) => [...all.slice(1 - MOST_AFLOAT), { ...reaction, key }]);
        setTimeout(() => setAfloat((all) => all.filter((each) => each.key !== key)), FLOAT_MS);
        if (quiet || performance.now() - spoken.current < FLOAT_MS) return;
        spoken.current = performance.now();
        announce(`${reaction.name}: ${reaction.emoji}`);
      }),
    [quiet],
  );
  return (
    <div class={classes('reactions', quiet && 'quiet')} aria-hidden="true">
      {afloat.map(({ key, emoji, name }) => (
        <span key={key} style={{ '--lane': key % LANES }}>
          {emoji}
          <bdi>{name}</bdi>
        </span>
      ))}
    </div>
  );
}
