// What the server has put in the page's head.

export function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="parlor-${name}"]`)?.content;
}

export const OWN_BUILD: string | undefined = meta('build');
/** The service worker gave this page, because the server did not answer. */
export const isFromCache: boolean = meta('cached') !== undefined;
