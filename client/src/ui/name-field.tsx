import type { Refusal } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/room';
import type { Ref, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TextField } from './fields.tsx';

export function isAboutName(refusal: Refusal | null): boolean {
  return refusal?.code === 'bad-name' || refusal?.code === 'rude-name';
}

/** For an input that should take the focus whenever what it holds is refused. */
export function useFocusOn(refusal: Refusal | null): Ref<HTMLInputElement> {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (refusal) ref.current?.focus();
  }, [refusal]);
  return ref;
}

interface NameFieldProps {
  value: string;
  onChange(name: string): void;
  /** Shown only if it is about the name. */
  refusal: Refusal | null;
}

export function NameField({ refusal, ...field }: NameFieldProps): VNode {
  const own = isAboutName(refusal) ? refusal : null;
  return (
    <TextField
      label={t.yourName}
      autocomplete="nickname"
      autocapitalize="words"
      enterkeyhint="go"
      error={own?.message}
      ref={useFocusOn(own)}
      {...field}
    />
  );
}
