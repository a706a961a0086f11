// The entry of the threads that http/uploads.ts starts: one export for each kind of upload.

export { playerFile } from './admin/upload.ts';
export { roster } from './groups/roster-upload.ts';
export { wordList } from './lists/upload.ts';
