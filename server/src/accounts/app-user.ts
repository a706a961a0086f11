// Apart from the routes, so that the package's types need none of express's.

import type { IncomingMessage } from 'node:http';

/** Someone who is signed in to the app that Parlor is inside. */
export interface AppUser {
  /** The app's own, and never given to anyone else. */
  id: string | number;
  /** What their account is called when it is made. */
  name: string;
  /** Left out, it stays as it is. */
  admin?: boolean;
}

type Vouched = AppUser | null | undefined;

export interface AppLogins {
  /** Who the app says that this request is from, if anyone. */
  authenticate?(request: IncomingMessage): Vouched | Promise<Vouched>;
}
