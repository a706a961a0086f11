// `npm run messages`

import { writeMessages } from './messages/write.ts';

try {
  writeMessages();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
