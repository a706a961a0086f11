import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createParlor } from '@parlor/server/app';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { test } from '../support/browser.ts';
import { challengesOn, someone } from '../support/challenges.ts';
import { startProvider } from '../support/oidc.ts';
import { accessibilityProblems, button, textbox } from '../support/pages.ts';
import { freePort } from '../support/port.ts';
import { eventually, hasRedis, startRedis } from '../support/redis.ts';
import { startServer } from '../support/server.ts';
import { tempDir } from '../support/temp.ts';

const SSO = 'Sign in with your school or work account';

async function expectSound(page: Page, name: string) {
  expect(await accessibilityProblems(page), name).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name).toBe(true);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
}

test.skipIf(!hasRedis)('single sign-on begins on one node and ends on another', async ({ party }) => {
  const [redis, port] = await Promise.all([startRedis(), freePort()]);
  onTestFinished(() => redis.stop());
  const publicUrl = `http://127.0.0.1:${port}/games/`;
  const people = { u1: { name: 'Ann Lee', groups: ['staff', 'it'] }, u2: { name: 'Ann Lee', groups: ['it-pupils'] } };
  const provider = await startProvider(`${publicUrl}sso`, people);
  const settings = {
    ...provider,
    oidcAdminGroup: 'it',
    redisUrl: redis.url,
    publicUrl,
    signup: 'closed',
    hosting: 'accounts',
  } as const;
  await expect(createParlor({ ...settings, oidcIssuer: `${provider.oidcIssuer}/typo` })).rejects.toThrow(
    /^OIDC_ISSUER/,
  );
  const nodes = [await party.serve(settings), await startServer({ ...settings, clock: party.clock as never })];
  const balancer = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    const { port } = nodes[Number(path!.endsWith('/account/login'))]!;
    const passed = request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => response.destroy()));
  }).listen(port, '127.0.0.1');
  await once(balancer, 'listening');
  onTestFinished(() => void balancer.close().closeAllConnections());

  async function signIn(page: Page, user: string) {
    await button(page, SSO).click();
    await textbox(page, 'User').fill(user);
    await button(page, 'Go').click();
  }
  const me = (page: Page) =>
    page.evaluate(async () => {
      const headers = { authorization: `Bearer ${localStorage.getItem('parlor.token')}` };
      return (await fetch('api/account', { headers })).json();
    });

  const first = await party.phone({ url: publicUrl, viewport: { width: 320, height: 640 } });
  await first.getByRole('link', { name: 'Sign in to host' }).waitFor();
  await expectSound(first, 'closed-home');
  await first.getByRole('link', { name: 'Sign in to host' }).click();
  await button(first, SSO).waitFor();
  await expectSound(first, 'closed-account');
  expect(await first.getByText('Claim a name').count()).toBe(0);
  await signIn(first, 'nobody');
  await first.getByText('The sign-in was cancelled or turned down.').waitFor();
  await expectSound(first, 'sso-denied');
  await signIn(first, 'u1');
  await first.waitForURL(publicUrl);
  const ann = await me(first);
  expect(ann).toMatchObject({ account: 'Ann Lee', admin: true });

  // A callback that has not been used, opened in a browser that has begun a sign-in of its own.
  const [second, victim] = [await party.laptop({ url: publicUrl }), await party.phone({ url: publicUrl })];
  await Promise.all([second.goto('account'), victim.goto('account')]);
  await second.route('**/account/login', (route) => route.abort());
  await signIn(second, 'u2');
  await second.getByRole('alert').waitFor();
  await button(victim, SSO).click();
  await textbox(victim, 'User').waitFor();
  await victim.goto(second.url());
  await victim.getByText('That sign-in did not work').waitFor();
  expect(await me(victim)).toMatchObject({ account: null });

  await second.unrouteAll();
  await second.reload();
  await second.waitForURL(publicUrl);
  expect(await me(second)).toMatchObject({ account: 'Ann Lee 2', admin: false });

  people.u1 = { name: 'Ann Married', groups: ['staff'] };
  await signIn(victim, 'u1');
  await victim.waitForURL(publicUrl);
  expect(await me(victim)).toMatchObject({ id: ann.id, admin: false });
});

test('the first administrator invites a teacher, takes a list down, and suspends its owner', async ({ party }) => {
  const server = await party.serve({
    signup: 'closed',
    siteName: 'Hill School',
    backupDir: tempDir(),
    imprintUrl: 'https://example.org/',
  });
  const { call } = challengesOn(server as never);
  const stranger = someone();
  const { list } = await call(stranger, 'POST /lists', { name: 'Rude words', entries: [{ word: 'apple' }] });
  const { share } = await call(stranger, `PUT /lists/${list.id}/share`);

  async function register(page: Page, link: string, name: string) {
    await page.goto(link);
    await textbox(page, 'Name').fill(name);
    await page.getByLabel('Password', { exact: true }).fill('correct horse');
    await expectSound(page, `invitation-${name}`);
    await button(page, 'Claim this name').dblclick();
  }
  const admin = await party.laptop();
  await register(admin, (await server.firstAdminLink())!, 'Root');
  await admin.getByText(/^Last good backup/).waitFor();
  expect(await admin.title()).toBe('Administration · Hill School');
  await button(admin, 'Invite').click();
  await button(admin, 'Make an invitation').click();
  const invitation = await textbox(admin, 'Invitation link').inputValue();
  await expectSound(admin, 'invite');
  await admin.keyboard.press('Escape');

  const teacher = await party.phone({ viewport: { width: 320, height: 640 } });
  await register(teacher, invitation, 'Teacher');
  await button(teacher, 'Create room').waitFor();
  await teacher.goto(invitation);
  await teacher.getByText('This link has been used').waitFor();
  await expectSound(teacher, 'used-invitation');
  await teacher.getByRole('link', { name: 'Your account' }).click();
  await button(teacher, 'Sign out').waitFor();
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    button(teacher, 'Download your data').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({ player: { name: 'Teacher' } });
  await teacher.getByRole('link', { name: 'Privacy' }).click();
  await teacher.getByText('It keeps 7 nightly backups').waitFor();
  await expectSound(teacher, 'privacy');

  await admin.setViewportSize({ width: 320, height: 640 });
  await admin.getByText('Links', { exact: true }).click();
  await textbox(admin, 'Paste a link').fill(`${party.url}l/${share}`);
  await button(admin, 'Look up').click();
  await admin.getByText('Belongs to Unnamed guest').waitFor();
  await expectSound(admin, 'link');
  await button(admin, 'Take down').click();
  await button(admin, 'Take down for good').dblclick();
  await button(admin, 'Edit Unnamed guest').click();
  await button(admin, 'Suspend').click();
  await button(admin, 'End the suspension').waitFor();
  await expectSound(admin, 'suspended');
  expect(await call(null, `GET /shared-lists/${share}`)).toMatchObject({ ok: false });
  expect(await call(stranger, 'GET /lists')).toMatchObject({ code: 'suspended' });
  await admin.keyboard.press('Escape');

  const { id } = await call(someone(), 'POST /challenges', {
    kind: 'homework',
    game: 'scramble',
    title: 'Week 3',
    entries: [{ word: 'apple' }],
  });
  const pupil = await party.phone();
  await pupil.goto(`c/${id}`);
  await pupil.getByRole('textbox').fill('Mia Braun');
  await pupil.keyboard.press('Enter');
  await pupil.waitForURL(/\/r\//);
  await party.leap(4000);
  await expect
    .poll(async () =>
      JSON.stringify(
        await pupil.evaluate(async () => {
          const headers = { authorization: `Bearer ${localStorage.getItem('parlor.token')}` };
          return (await fetch('api/account/data', { headers })).json();
        }),
      ),
    )
    .toContain('Mia Braun');
  await admin.setViewportSize({ width: 1280, height: 800 });
  await admin.getByText('Players', { exact: true }).click();
  await textbox(admin, 'Search by name').fill('braun');
  await admin.getByText('Homework · Week 3').waitFor();
  await expectSound(admin, 'search');
  await button(admin, 'Edit Mia Braun').click();
  await button(admin, 'Remove player').click();
  await button(admin, 'Remove for good').click();
  await admin.getByText('Nobody has such a name there.').waitFor();
});

test('whoever is asked to sign in comes back to the page that asked', async ({ party }) => {
  const server = await party.serve({ signup: 'closed', hosting: 'accounts' });
  const invitation = (await server.firstAdminLink())!.split('=')[1];
  const account = { name: 'Root', password: 'correct horse' };
  await challengesOn(server as never).call(someone(), 'POST /account/claim', { ...account, invitation });
  const page = await party.phone();
  await page.goto('lists', { waitUntil: 'networkidle' });
  expect(await page.getByRole('link', { name: /register/ }).count()).toBe(0);
  await page.getByRole('link', { name: 'Sign in to host' }).click();
  await textbox(page, 'Name').fill(account.name);
  await page.getByLabel('Password', { exact: true }).fill(account.password);
  await button(page, 'Sign in').dblclick();
  await page.getByRole('region', { name: 'New list' }).waitFor();
  expect(page.url()).toBe(`${party.url}lists`);
});

test('a backup that fails is shown above everything, with its cause', async ({ party }) => {
  const backupDir = tempDir();
  const server = await party.serve({ backupDir, logLevel: 'silent' });
  const admin = await party.phone({ viewport: { width: 320, height: 640 } });
  await admin.goto((await server.firstAdminLink())!);
  await textbox(admin, 'Name').fill('Root');
  await admin.getByLabel('Password', { exact: true }).fill('correct horse');
  await button(admin, 'Claim this name').click();
  await admin.waitForURL(/admin$/);
  const shows = (text: RegExp) =>
    eventually(`${text}`, async () => {
      await admin.reload();
      return text.test((await admin.locator('.admin-status').first().textContent()) ?? '');
    });
  await shows(/^Last good backup/);
  rmSync(backupDir, { recursive: true });
  await party.leap(25 * 3_600_000);
  await shows(/failed\. Parlor tries again every half hour\..*ENOENT/);
  await expectSound(admin, 'backup-failed');
});
