import type { VNode } from 'preact';

export function LastAdminWarning(): VNode {
  return (
    <p class="error">
      This is your own account. If you are the last administrator, nobody can administer this server until someone runs{' '}
      <code>parlor admin add</code> on it.
    </p>
  );
}
