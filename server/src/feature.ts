// What a feature hands to the server, and what it is handed. features.ts lists them.

import type { RoomReport } from '@parlor/shared/report';
import type { Router } from 'express';
import type { LedgerContext, NameFilter } from './documents/context.ts';
import type { Declarations } from './documents/declaration.ts';
import type { Game } from './game/game.ts';
import type { Random } from './game/random.ts';
import type { Preview } from './http/page.ts';
import type { Uploads } from './http/uploads.ts';
import type { Limits } from './limits.ts';
import type { Logger } from './log.ts';
import type { Directory } from './runtime/room-directory.ts';
import type { Settings } from './settings.ts';
import type { Lexicon } from './words/lexicon.ts';
import type { Lexicons } from './words/lexicons.ts';

export interface Feature {
  stored?: Partial<Declarations>;
  /** Mounted under /api. */
  routes?(parts: FeatureParts): Router[];
  /** The paths at which the page is served. The client's folder of the same name has their screens. */
  pages?: string[];
  /** What a chat shows of a link to one of those, if it has more to say than the site's name. */
  previews?: Record<string, (id: string, parts: FeatureParts) => Promise<Preview | null>>;
  /** Those of its routes that make something, which `HOSTING=accounts` keeps from guests. */
  hostRoutes?: HostRoute[];
  /** What its links lead to, by the first part of their path. It asks nobody's right: it is for administrators. */
  links?: Record<string, FindLinked>;
  /** Hears everything that any room reports, perhaps twice, and stores what is its own. If it throws, it is called again. */
  record?(context: LedgerContext, report: RoomReport): Promise<void>;
}

export type HostRoute = [method: 'post' | 'put', path: string];

export type FindLinked = (key: string, parts: FeatureParts) => Promise<LinkTarget | null>;

export interface LinkTarget {
  /** The admin catalogue's `kind` has a word for each. */
  kind: string;
  title: string;
  ownerId: string | null;
  /** Where the owner may have no record. */
  ownerName?: string | null;
  /** Null for what is the server's own. */
  takeDown: (() => Promise<unknown>) | null;
}

export interface FeatureParts {
  links: Record<string, FindLinked>;
  context: LedgerContext;
  settings: Settings;
  games: readonly Game[];
  rooms: Directory;
  /** The English one. */
  lexicon: Lexicon;
  lexicons: Lexicons;
  isRude: NameFilter;
  random: Random;
  uploads: Uploads;
  limits: Limits;
  log: Logger;
}
