// Each language is a build of its own, which the server picks, so a change of language loads the page again.

import { LANGUAGE, LANGUAGE_NAMES } from '@parlor/shared/messages/languages';
import * as t from '@parlor/shared/messages/ui';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { href } from '../page/router.ts';
import './language.css';

const YEAR_S = 365 * 24 * 3600;

function reloadWith(language: string | null): void {
  const url = new URL(location.href);
  if (language) url.searchParams.set('lang', language);
  else url.searchParams.delete('lang');
  history.replaceState(history.state, '', url);
  location.reload();
}

function choose(language: string): void {
  const cookie = `parlor-language=${language}`;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs https
  document.cookie = `${cookie};path=${new URL(href('')).pathname};max-age=${YEAR_S};samesite=lax`;
  // Where cookies are blocked, the address holds the choice.
  reloadWith(document.cookie.includes(cookie) ? null : language);
}

export function LanguageSwitch(): VNode {
  return (
    <label class="language-switch">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18" />
      </svg>
      <select aria-label={t.language} onChange={(event) => choose(event.currentTarget.value)}>
        {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
          <option key={code} value={code} lang={code} selected={code === LANGUAGE}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a screen that everyone reads. The device's own choice stays as it is. */
export function useRoomLanguage(language: string): void {
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get('lang');
    if (language in LANGUAGE_NAMES && language !== LANGUAGE.split('-')[0] && language !== asked) reloadWith(language);
  }, [language]);
}
