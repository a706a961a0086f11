import { formatClock, Segmented, Select, type SettingsProps, type VNode } from 'parlor/ui';
import * as t from '../generated/messages.ts';
import type { BoggleSettings, BoggleTypes } from '../info.ts';
import { MAX_CLASSIC_PLAYERS, MAX_SECONDS, MIN_SECONDS } from '../limits.ts';

const LENGTHS = [MIN_SECONDS, 30, 45, 60, 90, 120, 180, 240, 300, 420, MAX_SECONDS];

const SCORING_HINTS = { auto: t.autoHint({ max: MAX_CLASSIC_PLAYERS }), ...t.scoringHints };

export function Settings({ settings, change }: SettingsProps<BoggleTypes>): VNode {
  const lengths = [...new Set([...LENGTHS, settings.seconds])].sort((a, b) => a - b);
  return (
    <>
      <Segmented<BoggleSettings['size']>
        label={t.size}
        hint={t.sizeHint({ min: settings.size - 1 })}
        value={settings.size}
        options={[
          { value: 4, label: '4×4' },
          { value: 5, label: '5×5' },
        ]}
        onChange={(size) => change({ size })}
      />
      <Select
        label={t.roundLength}
        value={settings.seconds}
        options={lengths.map((seconds) => ({ value: seconds, label: formatClock(seconds * 1000) }))}
        onChange={(seconds) => change({ seconds })}
      />
      <Segmented<BoggleSettings['words']>
        label={t.dictionary}
        hint={t.dictionaryHints[settings.words]}
        value={settings.words}
        options={[
          { value: 'all', label: t.dictionaries.all },
          { value: 'everyday', label: t.dictionaries.everyday },
        ]}
        onChange={(words) => change({ words })}
      />
      <Select<BoggleSettings['scoring']>
        label={t.scoring}
        hint={SCORING_HINTS[settings.scoring]}
        value={settings.scoring}
        options={[
          { value: 'auto', label: t.scorings.auto },
          { value: 'classic', label: t.scorings.classic },
          { value: 'party', label: t.scorings.party },
          { value: 'together', label: t.scorings.together },
        ]}
        onChange={(scoring) => change({ scoring })}
      />
    </>
  );
}

export function summary({ size, seconds, words, scoring }: BoggleSettings): string[] {
  return [
    `${size}×${size}`,
    formatClock(seconds * 1000),
    ...(words === 'everyday' ? [t.dictionaries.everyday] : []),
    ...(scoring === 'auto' ? [] : [t.scoringNames[scoring]]),
  ];
}

const REVEAL_SECONDS = 15;

export function minutes({ seconds }: BoggleSettings): number {
  return (seconds + REVEAL_SECONDS) / 60;
}
