import type { Command } from 'commander';
import { readSettings, SETTINGS, type Setting, type Settings } from '../settings.ts';

export function withAllOptions(command: Command): Command {
  return withOptions(command, Object.values(SETTINGS));
}

/** For commands that open the store without serving. */
export function withStoreOptions(command: Command): Command {
  return withOptions(command, [SETTINGS.dataDir, SETTINGS.redisUrl, SETTINGS.redisPrefix, SETTINGS.games]);
}

/** Flags over environment variables over defaults. */
export function settingsOf(command: Command): Settings {
  return readSettings(process.env, command.optsWithGlobals());
}

// Commander is not told the defaults, or it would pass them as flags and hide the environment.
function withOptions(command: Command, settings: Setting<unknown>[]): Command {
  for (const { flag, help, fallback } of settings) {
    command.option(flag, String(fallback ?? '') === '' ? help : `${help} (default: ${fallback})`);
  }
  return command;
}
