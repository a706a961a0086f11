// The worker's entry when Parlor runs from source: a thread does not inherit its parent's way of loading TypeScript.

import { register } from 'tsx/esm/api';

register();
export const { wordList, playerFile } = await import('./upload-worker.ts');
