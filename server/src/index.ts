// What `import … from 'parlor'` gives.

export type { AppUser } from './accounts/app-user.ts';
export { createParlor } from './app.ts';
export type { FinishedMatch } from './deliveries/finished-match.ts';
export type { Parlor, ParlorOptions } from './parlor.ts';
export { readSettings, type Settings } from './settings.ts';
export { UserError } from './user-error.ts';
