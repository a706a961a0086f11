// What an operator has decided about a server, as its pages need to know it.

/** In the page's head, and in `GET /api/info`. */
export interface Site {
  siteName: string | null;
  signup: 'open' | 'closed';
  hosting: 'anyone' | 'accounts';
  /** Who vouches for people, besides passwords: an OpenID provider, or the app that Parlor is inside. */
  login: 'oidc' | 'app' | null;
  privacyUrl: string | null;
  imprintUrl: string | null;
}

/** What the privacy page states. */
export interface Retention {
  matchDays: number;
  guestDays: number;
  privateRooms: boolean;
  /** How many nightly backups are kept; 0 if there are none. */
  backups: number;
  /** Which results are passed to another program. */
  passedOn: 'none' | 'public' | 'all';
}

export interface BackupStatus {
  /** The latest that was read back whole. */
  last: { at: number; file: string; bytes: number } | null;
  /** Since then. */
  failure: { at: number; cause: string } | null;
}

export interface ServerStatus {
  /** Null without `BACKUP_DIR`. */
  backups: BackupStatus | null;
  /** Results that a webhook or the app has yet to take. */
  undelivered: number;
}

/** What a link leads to. */
export interface Linked {
  kind: string;
  title: string;
  /** The name is null for a guest who has no record. */
  owner: { id: string; name: string | null; suspended: boolean } | null;
  canTakeDown: boolean;
}

/** Someone under a name that they have on homework, in a lesson or in a group. */
export interface NamedPerson {
  id: string;
  name: string;
  suspended: boolean;
  /** The first few. */
  places: Pick<Linked, 'kind' | 'title'>[];
}
