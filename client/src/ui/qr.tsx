import * as t from '@parlor/shared/messages/lobby';
import type { VNode } from 'preact';
import { href } from '../page/router.ts';

/** The server draws it, which spares every guest the encoder. */
export function Qr({ link }: { link: string }): VNode {
  return <img class="qr" src={href(`api/qr?link=${encodeURIComponent(link)}`)} alt={t.qr} />;
}
