import { join } from 'node:path';

/** Holds `public/` and `words/`: beside the bundled code once built, in the checkout's cache when run from source. */
export const ASSETS_DIR: string = import.meta.filename.endsWith('.ts')
  ? join(import.meta.dirname, '..', '..', '.cache')
  : import.meta.dirname;
