// One of the processes of build.ts. Usage: tsx scripts/words/build-pack.ts LANGUAGE DIR

import type { Language } from '@parlor/shared/language';
import { buildPack } from './build.ts';

const [language, dir] = process.argv.slice(2);
await buildPack(language as Language, dir as string);
