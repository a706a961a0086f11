import { expect, test } from 'vitest';
import { checkImports } from '../../scripts/layers.ts';

test.for([
  ['server/src/documents/a.ts', "import { a } from '../accounts/a.ts';", /higher layer/],
  ['server/src/records/a.ts', "import type { A } from '../challenges/a.ts';", /higher layer/],
  ['server/src/room/match/a.ts', "export * from '../../clock.ts';", /higher layer/],
  ['server/src/words/a.ts', "/* é ’ 🎲 */ await import('../lists/reader/a.ts');", /higher layer/],
  ['server/src/store/a.ts', "import '@parlor/server/app';", /higher layer/],
  ['client/src/room/lobby/a.tsx', "import '../menu/a.css';", /higher layer/],
  ['client/src/room/lobby/a.tsx', "import { A } from '../room.tsx';", /higher layer/],
  ['client/src/ui/a.tsx', "import type { A } from '@parlor/server/room/state';", /in common/],
  ['server/src/app.ts', "import { a } from '../../client/src/api/a.ts';", /in common/],
  ['shared/src/a.ts', "import { a } from '@parlor/client/api/a';", /in common/],
  ['server/src/cli/a.ts', "import { a } from '../../../games/nim/rules.ts';", /names a game/],
  ['server/src/unlisted/a.ts', '', /in no layer/],
] as const)('%s may not say %s', ([file, source, problem]) => {
  expect(checkImports(file, source)).toEqual([expect.stringMatching(problem)]);
});

test('a file may import its own layer, lower ones, shared code, libraries and the list of games', () => {
  const requests = ['./a.ts', '../room/match/a.ts', '@parlor/shared/a', 'zod', '../../../games/index.ts'];
  expect(checkImports('server/src/cli/a.ts', requests.map((each) => `import '${each}';`).join('\n'))).toEqual([]);
});
