// Passwords are hashed and checked before a transaction, which then confirms that what was checked still stands.

import { type Answer, OK } from '@parlor/shared/answer';
import { nameKey, readName } from '@parlor/shared/name';
import type { Me, SignedIn } from '@parlor/shared/records';
import { isPupil } from '@parlor/shared/refusals/groups';
import * as refusals from '@parlor/shared/refusals/server';
import { suspended } from '@parlor/shared/refusals/site';
import type { LedgerContext, NameFilter } from '../documents/context.ts';
import { erase } from '../documents/deletion.ts';
import type { Reader } from '../documents/ledger.ts';
import type { PlayerRecord } from './documents.ts';
import { noteIdentityChange } from './identity-changes.ts';
import { readInvitation } from './invitations.ts';
import { nameTaken, newPlayer, ownerOf, removePlayer, savePlayer } from './name-owners.ts';
import { badPassword, type Passwords } from './passwords.ts';
import { accountOf, authenticate, hasAccount, meOf, openSession, withPassword } from './sessions.ts';
import { charge, refund, type SignInAttempt } from './throttle.ts';
import { hashOf, holderOf } from './tokens.ts';

export interface Caller {
  token: string;
  address: string;
}

interface Credentials {
  name: string;
  password: string;
  /** From an earlier sign-in in this browser. */
  device?: string;
}

interface Claimant {
  player: PlayerRecord;
  /** Used up along with the change. */
  invitation?: { secret: string; admin: boolean };
}

export class Accounts {
  readonly #context: LedgerContext;
  readonly #passwords: Passwords;
  readonly #isRude: NameFilter;

  constructor(context: LedgerContext, passwords: Passwords, isRude: NameFilter) {
    this.#isRude = isRude;
    this.#context = context;
    this.#passwords = passwords;
  }

  async me(token: string): Promise<Answer<Me>> {
    const who = await authenticate(this.#context.ledger, token);
    return who.ok ? { ok: true, ...meOf(who.id, who.player) } : who;
  }

  /** Makes the guest's record an account. Their id and token stay, and with them any seat that they hold. */
  async claim({ token, address }: Caller, credentials: Credentials, secret?: string): Promise<Answer<SignedIn>> {
    const { clock } = this.#context;
    const read = readName(credentials.name);
    if (!read.ok) return read;
    if (await this.#isRude(read.name)) return refusals.badNameRude;
    const claimant = async (reader: Reader): Promise<Answer<Claimant>> => {
      const who = await authenticate(reader, token);
      if (!who.ok) return who;
      if (who.player?.account) return refusals.hasAccount;
      if (who.pupil) return isPupil;
      const player = { ...(who.player ?? newPlayer(who.id, read.name, 'guest', clock.now())), name: read.name };
      const invited = secret === undefined ? undefined : await readInvitation(this.#context, secret, reader);
      if (invited?.ok === false) return invited;
      const invitation = invited && { secret: secret as string, admin: invited.admin };
      return (await nameTaken(reader, read.name, who.id)) ?? { ok: true, player, invitation };
    };
    return this.#setPassword(claimant, credentials.password, address, token);
  }

  async signIn(address: string, { name, password, device }: Credentials): Promise<Answer<SignedIn>> {
    const { ledger } = this.#context;
    const read = readName(name);
    if (!read.ok) return read;
    const account = (await ownerOf(ledger, read.name))?.account;
    const known = device && account?.devices.includes(hashOf(device)) ? device : null;
    const checked = await this.#check(password, account?.password, { name: nameKey(read.name), address, known });
    if (!checked.ok) return checked;
    if (!checked.right) return refusals.wrongPasswordSignIn;
    return ledger.transact(async (transaction) => {
      const player = await ownerOf(transaction, read.name);
      if (!hasAccount(player) || player.account.password !== account?.password) return refusals.wrongPasswordSignIn;
      if (player.suspended) return suspended;
      const session = openSession(player, { device: known ?? undefined });
      await savePlayer(transaction, player);
      return { ok: true, ...session };
    });
  }

  signOut(token: string, everywhere: boolean): Promise<Answer> {
    return this.#context.ledger.transact(async (transaction) => {
      const who = await accountOf(transaction, token);
      if (!who.ok) return who;
      const { account } = who.player;
      account.sessions = everywhere ? [] : account.sessions.filter((hash) => hash !== hashOf(token));
      await savePlayer(transaction, who.player);
      return OK;
    });
  }

  async changePassword(caller: Caller, password: string, newPassword: string): Promise<Answer<SignedIn>> {
    const confirmed = badPassword(newPassword) ?? (await this.#confirm(caller, password));
    if (!confirmed.ok) return confirmed;
    return this.#setPassword((reader) => accountOf(reader, caller.token), newPassword, caller.address);
  }

  async remove(caller: Caller, password: string): Promise<Answer> {
    const { ledger, clock } = this.#context;
    const me = await this.me(caller.token);
    const confirmed = me.ok && me.noPassword ? OK : await this.#confirm(caller, password);
    if (!confirmed.ok) return confirmed;
    const removed = await ledger.transact(async (transaction) => {
      const who = await accountOf(transaction, caller.token);
      if (who.ok) await removePlayer(transaction, who.player, clock.now());
      return who;
    });
    if (!removed.ok) return removed;
    await erase(this.#context, removed.player.id);
    return OK;
  }

  /** A guest who has no record yet brings their look along to their first match. */
  setLook(token: string, look: number): Promise<Answer> {
    return this.#context.ledger.transact(async (transaction) => {
      const who = await authenticate(transaction, token);
      if (!who.ok) return who;
      if (who.player) await savePlayer(transaction, { ...who.player, look });
      return OK;
    });
  }

  /** Whose password the link would set. */
  async readLink(secret: string): Promise<Answer<{ name: string }>> {
    const linked = await this.#linked(this.#context.ledger, secret);
    return linked.ok ? { ok: true, name: linked.player.name } : linked;
  }

  useLink(address: string, secret: string, password: string): Promise<Answer<SignedIn>> {
    return this.#setPassword((reader) => this.#linked(reader, secret), password, address);
  }

  async #linked(reader: Reader, secret: string): Promise<Answer<{ player: PlayerRecord }>> {
    const player = await reader.get('player', holderOf(secret).id);
    if (player?.link?.hash !== hashOf(secret) || player.link.expiresAt <= this.#context.clock.now())
      return refusals.badLink;
    if (player.suspended) return suspended;
    return (await nameTaken(reader, player.name, player.id)) ?? { ok: true, player };
  }

  /** `find` is asked twice: first so that a hopeless request costs no hashing, then inside the transaction. */
  async #setPassword(
    find: (reader: Reader) => Promise<Answer<Claimant>>,
    password: string,
    address: string,
    token?: string,
  ): Promise<Answer<SignedIn>> {
    const { ledger } = this.#context;
    const early = await find(ledger);
    if (!early.ok) return early;
    const hashed = await this.#passwords.hash(password, address);
    if (!hashed.ok) return hashed;
    return ledger.transact(async (transaction) => {
      const found = await find(transaction);
      if (!found.ok) return found;
      const player = withPassword(found.player, hashed.hash);
      if (found.invitation) {
        player.account.admin = found.invitation.admin;
        await transaction.remove('invitation', hashOf(found.invitation.secret));
      }
      const session = openSession(player, { token });
      await savePlayer(transaction, player);
      // A guest's token, which no list of sessions holds, has now become an account's or ended.
      if (!found.player.account) await noteIdentityChange(transaction, player.id);
      return { ok: true, ...session };
    });
  }

  async #confirm({ token, address }: Caller, password: string): Promise<Answer> {
    const who = await accountOf(this.#context.ledger, token);
    if (!who.ok) return who;
    const { name, account } = who.player;
    const checked = await this.#check(password, account.password, { name: nameKey(name), address, known: token });
    if (!checked.ok) return checked;
    return checked.right ? OK : refusals.wrongPasswordCurrent;
  }

  async #check(
    password: string,
    hash: string | undefined,
    attempt: SignInAttempt,
  ): Promise<Answer<{ right: boolean }>> {
    const wait = await charge(this.#context, attempt);
    if (wait) return wait;
    const checked = await this.#passwords.check(password, hash, attempt.address);
    if (!checked.ok || checked.right) await refund(this.#context, attempt, checked.ok);
    return checked;
  }
}
