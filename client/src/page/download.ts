import { callApi } from './session.ts';

/** Saves what `GET api/<path>` gives. A plain link would not carry the token. False if it could not be fetched. */
export async function download(path: string, fileName: string): Promise<boolean> {
  const file = await callApi(path)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) return false;
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
