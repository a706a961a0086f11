import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { GAME_INFOS } from '../page/game-infos.ts';
import { GameArt } from './game-art.tsx';
import './game-picker.css';

/** Four such names do not fit side by side on a phone. */
const LONG_NAMES = GAME_INFOS.some(({ name }) => name.length > 10);

interface GamePickerProps {
  value: string;
  onChange(game: string): void;
  noteOn?(game: string): VNode;
}

export function GamePicker({ value, onChange, noteOn }: GamePickerProps): VNode {
  const name = useId();
  return (
    <div class="game-picker" data-long={LONG_NAMES} role="radiogroup" aria-label={t.game}>
      {GAME_INFOS.map((game) => (
        <label key={game.id} data-game={game.id}>
          <GameArt game={game} />
          {game.name}
          {noteOn?.(game.id)}
          <input
            type="radio"
            name={name}
            aria-label={game.name}
            checked={game.id === value}
            onChange={() => onChange(game.id)}
          />
        </label>
      ))}
    </div>
  );
}
