import type { ClockSetting } from '@parlor/shared/game';
import * as t from '@parlor/shared/messages/ui';
import type { InputHTMLAttributes, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './button.tsx';
import { formatClock } from './format.ts';
import './fields.css';

interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string; disabled?: boolean }[];
}

function Hint({ id, text }: { id: string; text: string | undefined }): VNode | null {
  return text ? (
    <p class="hint" id={id}>
      {text}
    </p>
  ) : null;
}

/** One of two to four short options, all in view. */
export function Segmented<Value>({ label, hint, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={`${id}-label`} aria-describedby={hint && id}>
      <span class="field-label" id={`${id}-label`}>
        {label}
      </span>
      <div class="segmented">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      <Hint id={id} text={hint} />
    </div>
  );
}

/** One of many options. */
export function Select<Value>({ label, hint, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field inline">
      <label class="field-label" for={`${id}-input`}>
        {label}
      </label>
      <select
        class="input"
        id={`${id}-input`}
        aria-describedby={hint && id}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={option.label} selected={option.value === value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      <Hint id={id} text={hint} />
    </div>
  );
}

interface StepperProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  format?(value: number): string;
}

export function Stepper({ label, hint, value, min, max, step = 1, format = String, onChange }: StepperProps): VNode {
  const id = useId();
  // `disabled` would drop the keyboard's focus at the end of the range.
  const stepTo = (next: number) => ({
    'aria-disabled': next === value,
    'aria-describedby': hint && id,
    onClick: () => next !== value && onChange(next),
  });
  return (
    <div class="field inline">
      <span class="field-label">{label}</span>
      <span class="stepper">
        <Button icon="minus" aria-label={t.less({ label })} {...stepTo(Math.max(min, value - step))} />
        <output aria-label={label}>{format(value)}</output>
        <Button icon="plus" aria-label={t.more({ label })} {...stepTo(Math.min(max, value + step))} />
      </span>
      <Hint id={id} text={hint} />
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>): VNode {
  const id = useId();
  return (
    <div class="field inline">
      <label class="field-label" for={`${id}-input`}>
        {label}
      </label>
      <button
        type="button"
        class="switch"
        id={`${id}-input`}
        role="switch"
        aria-checked={value}
        aria-describedby={hint && id}
        onClick={() => onChange(!value)}
      />
      <Hint id={id} text={hint} />
    </div>
  );
}

interface ClockFieldProps extends FieldProps<ClockSetting> {
  /** In seconds. `usual` is what `auto` gives when several people play. */
  min: number;
  max: number;
  usual: number;
  /** Names `auto` where it gives something else. */
  usualLabel?: string;
}

const CLOCK_STOPS = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 450, 600];

export function ClockField({ min, max, usual, usualLabel, ...field }: ClockFieldProps): VNode {
  const current = typeof field.value === 'number' ? [field.value] : [];
  const stops = [...new Set([min, max, usual, ...current, ...CLOCK_STOPS])]
    .filter((seconds) => seconds >= min && seconds <= max)
    .sort((a, b) => a - b);
  return (
    <Select<ClockSetting>
      hint={field.value === 'auto' ? t.noClockAlone : undefined}
      {...field}
      options={[
        { value: 'auto', label: usualLabel ?? t.unlessAlone({ time: formatClock(usual * 1000) }) },
        { value: 'off', label: t.noClock },
        ...stops.map((seconds) => ({ value: seconds, label: formatClock(seconds * 1000) })),
      ]}
    />
  );
}

type InputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | 'lang'
  | 'autocomplete'
  | 'autocapitalize'
  | 'autofocus'
  | 'enterkeyhint'
  | 'maxLength'
  | 'name'
  | 'placeholder'
  | 'ref'
>;

interface TextFieldProps extends FieldProps<string>, InputProps {
  secret?: boolean;
  /** Takes a day, as `2027-01-31`, from this one on. */
  firstDay?: string;
  error?: string | null;
}

export function TextField({ label, hint, error, secret, firstDay, value, onChange, ...input }: TextFieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={`${id}-input`}>
        {label}
      </label>
      <input
        class="input"
        id={`${id}-input`}
        {...(firstDay ? { type: 'date', min: firstDay } : secret ? { type: 'password' } : { type: 'text' })}
        value={value}
        spellcheck={false}
        aria-invalid={!!error}
        aria-describedby={error ? `${id}-error` : hint && id}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      <Hint id={id} text={hint} />
      {error && (
        <p class="error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
