// The kinds of value that a setting can have.

export interface Reader<T> {
  /** What is wanted, for the error. */
  expects: string;
  /** Undefined for a bad value. */
  read(text: string): T | undefined;
  /** A bad value is not repeated in the error, which goes to logs. */
  secret?: true;
}

export const text: Reader<string> = { expects: 'text', read: (value) => value };

export function whole(min: number, max = 1e9): Reader<number> {
  return {
    expects: `a whole number from ${min} to ${max}`,
    read: (value) => (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined),
  };
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return {
    expects: `one of ${choices.join(', ')}`,
    read: (value) => choices.find((each) => each === value.toLowerCase()),
  };
}

export const names: Reader<readonly string[]> = {
  expects: 'names with commas between them',
  read: (value) => value.split(',').flatMap((name) => name.trim() || []),
};

export const path: Reader<string> = {
  expects: 'a path such as /games',
  read(value) {
    const parts = value.split('/').filter(Boolean);
    return parts.every((part) => /^[\w~-][\w.~-]*$/.test(part)) ? parts.map((part) => `/${part}`).join('') : undefined;
  },
};

function webUrl(value: string): URL | undefined {
  const url = /^https?:\/\//i.test(value) && URL.canParse(value) ? new URL(value) : undefined;
  return url?.username || url?.password ? undefined : url;
}

export const link: Reader<string> = {
  expects: 'an address that begins with https:// or http://, with no password in it',
  read: (value) => webUrl(value)?.href,
  secret: true,
};

export const address: Reader<string> = {
  expects: 'an address such as https://example.org/games/',
  read(value) {
    const url = webUrl(value);
    const base = url && path.read(url.pathname);
    return url && base !== undefined ? `${url.origin}${base}/` : undefined;
  },
};

export const issuer: Reader<string> = {
  expects: 'an https address such as https://login.example.org/realms/school',
  read(value) {
    const url = webUrl(value);
    const isSafe = url?.protocol === 'https:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(url?.hostname ?? '');
    return isSafe ? value : undefined;
  },
};

export const origins: Reader<readonly string[]> = {
  expects: 'sites such as https://moodle.example.org, with no path or wildcard, and commas between them',
  read(value) {
    const urls = (names.read(value) ?? []).map(webUrl);
    const isOrigin = (url?: URL): url is URL => url?.href === `${url?.origin}/` && /^[\w.:[\]-]+$/.test(url.host);
    return urls.every(isOrigin) ? urls.map(({ origin }) => origin) : undefined;
  },
};

export const signingKey: Reader<string> = {
  expects: '24 bytes or more in base64, as `openssl rand -base64 32` gives them, with or without whsec_ in front',
  read: (value) => (/^(whsec_)?([A-Za-z\d+/]{4}){8,}([A-Za-z\d+/]{2}[A-Za-z\d+/=]=)?$/.test(value) ? value : undefined),
  secret: true,
};

export const proxies: Reader<number> = {
  expects: 'the number of proxies in front of Parlor, from 0 to 9',
  read: (value) => whole(0, 9).read(value.replace(/^true$/i, '1').replace(/^false$/i, '0')),
};

export const yesOrNo: Reader<boolean> = {
  expects: 'true or false',
  read: (value) => (/^(true|yes|on|1)$/i.test(value) ? true : /^(false|no|off|0)$/i.test(value) ? false : undefined),
};
