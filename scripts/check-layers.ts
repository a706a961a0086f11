// Part of `npm run lint`.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkImports } from './layers.ts';
import { ROOT } from './root.ts';

for (const folder of ['shared/src', 'server/src', 'client/src']) {
  for (const name of readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })) {
    if (!/\.[jt]sx?$/.test(name)) continue;
    const file = `${folder}/${name.replaceAll('\\', '/')}`;
    for (const problem of checkImports(file, readFileSync(join(ROOT, file), 'utf8'))) {
      console.error(problem);
      process.exitCode = 1;
    }
  }
}
