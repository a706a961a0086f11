import { type NimSettings, type NimTypes, nimInfo } from '@parlor/shared/games/nim/index';
import { MAX_ROWS, MAX_STICKS, mostFrom, TURN_SECONDS } from '@parlor/shared/games/nim/rules';
import type { VNode } from 'preact';
import { ClockField, Segmented, Select, Stepper } from '../../ui/fields.tsx';
import type { SettingsProps } from '../screens.ts';

const COUNTS = Array.from({ length: MAX_STICKS }, (_, less) => ({ value: less + 1, label: String(less + 1) }));

export function Settings({ settings, change }: SettingsProps<NimTypes>): VNode {
  const { rows } = settings;
  return (
    <div class="stack">
      <Segmented
        label="Layout"
        hint={rows === 'random' ? 'New rows each round. Whoever starts can always win them.' : undefined}
        value={rows === 'random'}
        options={[
          { value: false, label: 'Set the rows' },
          { value: true, label: 'Random' },
        ]}
        onChange={(random) => change({ rows: random ? 'random' : nimInfo.defaults.rows })}
      />
      {rows !== 'random' && <RowFields rows={rows} onChange={(next) => change({ rows: next })} />}
      <Select<number | null>
        label="Most sticks a turn"
        value={settings.limit}
        options={[{ value: null, label: 'No limit' }, ...COUNTS]}
        onChange={(limit) => change({ limit })}
      />
      <Segmented<NimSettings['lastStick']>
        label="Taking the last stick"
        value={settings.lastStick}
        options={[
          { value: 'loses', label: 'Loses' },
          { value: 'wins', label: 'Wins' },
        ]}
        onChange={(lastStick) => change({ lastStick })}
      />
      <Segmented<NimSettings['bestOf']>
        label="Best of"
        value={settings.bestOf}
        options={([1, 3, 5] as const).map((value) => ({ value, label: String(value) }))}
        onChange={(bestOf) => change({ bestOf })}
      />
      <ClockField
        label="Time for a turn"
        value={settings.turnClock}
        {...TURN_SECONDS}
        onChange={(turnClock) => change({ turnClock })}
      />
    </div>
  );
}

function RowFields({ rows, onChange }: { rows: number[]; onChange(rows: number[]): void }): VNode {
  const resize = (count: number): number[] => Array.from({ length: count }, (_, index) => rows[index] ?? 3 + 2 * index);
  return (
    <>
      <Stepper label="Rows" value={rows.length} min={1} max={MAX_ROWS} onChange={(count) => onChange(resize(count))} />
      <div class="nim-row-fields">
        {rows.map((size, index) => (
          <Select
            key={index}
            label={`Row ${index + 1}`}
            value={size}
            options={COUNTS}
            onChange={(next) => onChange(rows.with(index, next))}
          />
        ))}
      </div>
    </>
  );
}

/** Estimates. */
const SECONDS = { move: 7, reveal: 7 };
const TYPICAL_RANDOM_ROWS = [4, 5, 6, 7];

export function minutes({ rows, limit, bestOf }: NimSettings): number {
  const layout = rows === 'random' ? TYPICAL_RANDOM_ROWS : rows;
  const moves = layout.reduce((sum, size) => sum + (2 * size) / (1 + mostFrom(size, limit)), 0);
  return (bestOf * (moves * SECONDS.move + SECONDS.reveal)) / 60;
}
