import { common } from 'parlor/game';
import { ClockField, formatClock, Segmented, Select, type SettingsProps, Stepper, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import { info, type NimSettings, type NimTypes } from '../info.ts';
import { MAX_ROWS, MAX_STICKS, mostFrom, TURN_SECONDS } from '../rules.ts';
import './settings.css';

const COUNTS = Array.from({ length: MAX_STICKS }, (_, less) => ({ value: less + 1, label: String(less + 1) }));

export function Settings({ settings, change }: SettingsProps<NimTypes>): VNode {
  const { rows } = settings;
  return (
    <div class="stack">
      <Segmented
        label={t.layout}
        hint={rows === 'random' ? t.randomHint : undefined}
        value={rows === 'random'}
        options={[
          { value: false, label: t.setRows },
          { value: true, label: t.random },
        ]}
        onChange={(random) => change({ rows: random ? 'random' : info.defaults.rows })}
      />
      {rows !== 'random' && <RowFields rows={rows} onChange={(next) => change({ rows: next })} />}
      <Select<number | null>
        label={t.mostSticks}
        value={settings.limit}
        options={[{ value: null, label: t.noLimit }, ...COUNTS]}
        onChange={(limit) => change({ limit })}
      />
      <Segmented<NimSettings['lastStick']>
        label={t.lastStick}
        value={settings.lastStick}
        options={[
          { value: 'loses', label: t.loses },
          { value: 'wins', label: t.wins },
        ]}
        onChange={(lastStick) => change({ lastStick })}
      />
      <Segmented<NimSettings['bestOf']>
        label={t.bestOf}
        value={settings.bestOf}
        options={([1, 3, 5] as const).map((value) => ({ value, label: String(value) }))}
        onChange={(bestOf) => change({ bestOf })}
      />
      <ClockField
        label={t.turnTime}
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
      <Stepper
        label={t.rows}
        value={rows.length}
        min={1}
        max={MAX_ROWS}
        onChange={(count) => onChange(resize(count))}
      />
      <div class="nim-row-fields">
        {rows.map((size, index) => (
          <Select
            key={index}
            label={t.row({ row: index + 1 })}
            value={size}
            options={COUNTS}
            onChange={(next) => onChange(rows.with(index, next))}
          />
        ))}
      </div>
    </>
  );
}

export function summary({ rows, limit, lastStick, bestOf, turnClock }: NimSettings): string[] {
  return [
    rows === 'random' ? t.randomRows : t.rowsOf({ rows: rows.join('-') }),
    t.takeRule({ limit: limit ?? 0 }),
    t.lastStickRules[lastStick],
    ...(bestOf > 1 ? [t.bestOfCount({ count: bestOf })] : []),
    ...(typeof turnClock === 'number' ? [common.perTurn({ time: formatClock(turnClock * 1000) })] : []),
  ];
}

/** Estimates. */
const SECONDS = { move: 7, reveal: 7 };
const TYPICAL_RANDOM_ROWS = [4, 5, 6, 7];

export function minutes({ rows, limit, bestOf }: NimSettings): number {
  const layout = rows === 'random' ? TYPICAL_RANDOM_ROWS : rows;
  const moves = layout.reduce((sum, size) => sum + (2 * size) / (1 + mostFrom(size, limit)), 0);
  return (bestOf * (moves * SECONDS.move + SECONDS.reveal)) / 60;
}
