// Which entries of a room's list suit the game that will play it.

import * as refusals from '@parlor/shared/refusals/lists';
import { canReverse, type ListFit, type Skipped } from '@parlor/shared/word-list';
import { inSlices } from '../clock.ts';
import { type Game, usesList } from '../game/game.ts';
import { nextChoice } from '../room/night/choice.ts';
import type { Room } from '../room/state.ts';
import { type NewList, readList } from '../room/word-list.ts';
import { gameOf } from '../room/world.ts';
import type { Steps } from '../steps.ts';
import type { Lexicon } from '../words/lexicon.ts';
import type { RuntimeServices } from './services.ts';

const MAX_UNFIT_SENT = 200;

export async function listFit(
  room: Room,
  { games, lexicons }: Pick<RuntimeServices, 'games' | 'lexicons'>,
): Promise<ListFit> {
  const { list, night } = room;
  const choices = [nextChoice(room, games), ...(night?.games.slice(night.played) ?? [])];
  const choice = choices.find(({ game, settings }) => usesList(gameOf(games, game), settings));
  if (!list || !choice) return { game: null, total: 0, suitable: 0, unfit: [] };

  const lexicon = await lexicons.load(room.options.language);
  const fit = await inSlices(fitOf(list, gameOf(games, choice.game), choice.settings, lexicon));
  return list.owner === room.hostId ? fit : { ...fit, unfit: [] };
}

export function* fitOf(list: NewList, game: Game, settings: object, lexicon: Lexicon): Steps<ListFit> {
  const setup = { ...(yield* readList(list)), settings, players: [], lexicon, filter: false };
  const unfit: Skipped[] = [];
  for (const [at, text] of list.reversed ? list.words.entries() : []) {
    if (!canReverse({ word: text, clue: list.clues?.[at] || null })) unfit.push({ text, why: refusals.noReverse });
    yield;
  }
  const total = setup.list.length + unfit.length;
  for (const [at, word] of setup.list.entries()) {
    const why = game.wordList?.whyUnfit(word, setup);
    if (why) unfit.push({ text: setup.entries?.[at]?.word ?? word, why });
    yield;
  }
  return { game: game.info.id, total, suitable: total - unfit.length, unfit: unfit.slice(0, MAX_UNFIT_SENT) };
}
