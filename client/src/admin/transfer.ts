// The two requests that `request` cannot make: one answers line by line, and the other with a file.

import { type Answer, OK } from '@parlor/shared/answer';
import type { ImportProgress, ImportResult } from '@parlor/shared/records';
import * as refusals from '@parlor/shared/refusals/admin';
import { reword } from '../page/reword.ts';
import { callApi } from '../page/session.ts';

export async function upload<Result extends ImportResult>(
  file: ArrayBuffer,
  options: { game: string | null; preview?: 'true' },
  onProgress: (progress: ImportProgress) => void,
): Promise<Answer<Result>> {
  try {
    const response = await call('import', options, { method: 'POST', body: file });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = '';
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      // Only the latest whole line matters, and the answer is the last of them.
      const lines = (unread + part.value).split('\n');
      unread = lines.pop() ?? '';
      const latest = JSON.parse(lines.at(-1) ?? '{}');
      if ('ok' in latest) return reword(latest);
      if ('done' in latest) onProgress(latest);
    }
    return reword(JSON.parse(unread));
  } catch {
    return refusals.unavailableImport;
  }
}

export async function download(game: string | null, format: 'plain' | 'csv'): Promise<Answer> {
  try {
    const response = await call('export', { game, format });
    if (!response.ok) return reword(await response.json());
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await response.blob());
    link.download = format === 'csv' ? 'players.csv' : 'players.txt';
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return OK;
  } catch {
    return refusals.unavailableExport;
  }
}

function call(path: string, options: Record<string, string | null>, init?: RequestInit): Promise<Response> {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(options)) if (value !== null) query.set(key, value);
  return callApi(`admin/${path}?${query}`, { ...init, headers: { accept: 'application/x-ndjson' } });
}
