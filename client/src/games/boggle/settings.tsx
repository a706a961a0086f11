import type { BoggleSettings, BoggleTypes } from '@parlor/shared/games/boggle/index';
import { MAX_CLASSIC_PLAYERS, MAX_SECONDS, MIN_SECONDS } from '@parlor/shared/games/boggle/rules';
import type { VNode } from 'preact';
import { Segmented, Select } from '../../ui/fields.tsx';
import { formatClock } from '../../ui/format.ts';
import type { SettingsProps } from '../screens.ts';

const LENGTHS = [MIN_SECONDS, 30, 45, 60, 90, 120, 180, 240, 300, 420, MAX_SECONDS];

const SCORING_HINTS = {
  auto: `Classic for up to ${MAX_CLASSIC_PLAYERS} players, party for more.`,
  classic: 'A word that two players found scores for neither.',
  party: 'Every word scores, and unique ones double.',
};

export function Settings({ settings, change }: SettingsProps<BoggleTypes>): VNode {
  const lengths = [...new Set([...LENGTHS, settings.seconds])].sort((a, b) => a - b);
  return (
    <>
      <Segmented<BoggleSettings['size']>
        label="Size"
        hint={`Words of ${settings.size - 1} letters or more.`}
        value={settings.size}
        options={[
          { value: 4, label: '4×4' },
          { value: 5, label: '5×5' },
        ]}
        onChange={(size) => change({ size })}
      />
      <Select
        label="Round length"
        value={settings.seconds}
        options={lengths.map((seconds) => ({ value: seconds, label: formatClock(seconds * 1000) }))}
        onChange={(seconds) => change({ seconds })}
      />
      <Segmented<BoggleSettings['words']>
        label="Dictionary"
        hint={settings.words === 'all' ? 'Obscure words count too.' : 'Only words that most people know.'}
        value={settings.words}
        options={[
          { value: 'all', label: 'All words' },
          { value: 'everyday', label: 'Everyday words' },
        ]}
        onChange={(words) => change({ words })}
      />
      <Segmented<BoggleSettings['scoring']>
        label="Scoring"
        hint={SCORING_HINTS[settings.scoring]}
        value={settings.scoring}
        options={[
          { value: 'auto', label: 'By group size' },
          { value: 'classic', label: 'Classic' },
          { value: 'party', label: 'Party' },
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
    ...(words === 'everyday' ? ['Everyday words'] : []),
    ...(scoring === 'auto' ? [] : [scoring === 'party' ? 'Party scoring' : 'Classic scoring']),
  ];
}

const REVEAL_SECONDS = 15;

export function minutes({ seconds }: BoggleSettings): number {
  return (seconds + REVEAL_SECONDS) / 60;
}
