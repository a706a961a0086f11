import type { Refusal } from '@parlor/shared/answer';
import * as t from '@parlor/shared/messages/account';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../page/router.ts';
import { Loading, Page } from '../ui/page.tsx';
import { RecordsNav } from '../ui/record-parts.tsx';
import { SingleSignOn } from './account-forms.tsx';
import { returnFromProvider } from './login.ts';

/** Where the provider sends people back to. */
export default function Sso(): VNode {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    void returnFromProvider(location.search).then((answer) => {
      if (!answer.ok) return setRefusal(answer);
      location.replace(/\/(account|sso)$/.test(answer.from) ? href('') : answer.from);
    });
  }, []);
  return (
    <Page title={t.signIn} width="narrow">
      {refusal ? (
        <div class="card stack">
          <p role="alert">{refusal.message}</p>
          <SingleSignOn />
        </div>
      ) : (
        <Loading />
      )}
      <RecordsNav />
    </Page>
  );
}
