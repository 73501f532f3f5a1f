import { execFileSync } from 'node:child_process';
import { startServer } from '../../scripts/browser/launch';
import { avoidMidnight, newAccount, PASSWORD, until } from '../node/api-client.mjs';
import { fillIn, signIn, takeRecoveryCode } from './account-forms';
import { expectAccessible } from './axe';
import { test as base } from './room-player';
import { expect, listItem } from './support';

/** Requiring invitations would shut other tests out of a shared server. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
  ownServer: async ({}, use, testInfo) => {
    const store = ['--store', testInfo.outputPath('store')];
    const server = await startServer(...store);
    const admin = (...args) => execFileSync('build/demine', ['admin', ...store, ...args]);
    await use({ url: server.url, admin });
    await server.stop();
  },
  baseURL: ({ ownServer }, use) => use(ownServer.url),
});

async function playDaily(account) {
  const room = `/rooms/${(await account.post('/daily/beginner')).id}`;
  await until(async () => (await account.get(room)).status === 'playing');
  await account.clear(room);
}

test('a reported result is removed, its player banned, and the next one invited', async ({
  newPlayer,
  ownServer: { url, admin },
}) => {
  await avoidMidnight();
  const [suspect] = [await newAccount(url, 'Suspect'), await newAccount(url, 'Host')];
  const played = playDaily(suspect);
  admin('grant-admin', 'Host');
  const [host, guest] = [await newPlayer(), await newPlayer()];
  await guest.visit('admin');
  await expect(guest.alert).toContainText('This is for the server’s administrators');
  await signIn(host, 'Host');
  await played;

  await guest.visit('daily=beginner');
  await guest.page.getByRole('button', { name: /^Report the result/ }).click();
  await fillIn(guest, { 'What is wrong': '<b>too quick</b>' }, 'Report');
  await expect(guest.page.getByText('The administrators have your report')).toBeVisible();
  await guest.link('Suspect has an account').click();
  await expect(guest.page.getByRole('table', { name: 'Recent games' })).toContainText('Beginner');
  await expectAccessible(guest.page);

  await host.link('Moderate').click();
  await expect(listItem(host.page, 'Suspect')).toContainText('<b>too quick</b>');
  await expectAccessible(host.page);
  await host.confirm('Remove');
  await expect(host.page.getByText('Nothing to review')).toBeVisible();
  await host.button('Put back').click();
  await expect(host.button('Put back')).toHaveCount(0);
  expect((await suspect.get('/players/me')).recent).toHaveLength(1);

  const tab = (name) => host.page.getByRole('tab', { name }).click();
  await tab('Players');
  await host.page.getByRole('searchbox').fill('susp');
  await expect(host.page.getByRole('listitem')).toHaveCount(1);
  await host.page.getByRole('button', { name: /^Actions for/ }).click();
  await host.button('Ban').click();
  await fillIn(host, { Reason: 'a bot' }, 'Ban');
  await expect(listItem(host.page, 'Suspect')).toContainText('banned');
  await signIn(guest, 'Suspect');
  await expect(guest.alert).toContainText('has banned you');

  await tab('Invitations');
  await host.button('Accounts').click();
  await expect(host.button('Accounts')).toHaveAttribute('aria-pressed', 'true');
  await host.confirm('Invite', 'Create invitation');
  const code = await host.dialog.getByRole('textbox', { name: 'Code' }).inputValue();
  await host.button('Close').click();
  await guest.link('Create an account').click();
  await fillIn(guest, { Name: 'Newcomer', Password: PASSWORD }, 'Create account');
  await fillIn(guest, { Invitation: ` ${code} ` }, 'Create account');
  await takeRecoveryCode(guest);

  await tab('Log');
  await expect(listItem(host.page, 'Banned')).toContainText(/Suspect.*a bot.*Host/s);
});

test('a guest gives an invitation by its code or its link, and then plays', async ({
  newPlayer,
  ownServer: { admin },
}) => {
  admin('require-invitation', 'everyone');
  const { code } = JSON.parse(admin('invite', '--uses', '2', '--json'));
  const [typing, linked] = [await newPlayer(), await newPlayer()];
  await typing.visit('ranked=beginner');
  await fillIn(typing, { Invitation: 'mistyped' }, 'Play as a guest');
  await expect(typing.dialog).toContainText('mistyped, used up or expired');
  await expectAccessible(typing.page);
  await fillIn(typing, { Invitation: ` ${code} ` }, 'Play as a guest');
  await typing.expectStatus('idle');

  await linked.visit(`account=new&invitation=${code}`);
  await expect(linked.page.getByLabel('Invitation code')).toHaveValue(code);
  await linked.link('Compete').click();
  await linked.link('Play ranked').click();
  await linked.expectStatus('idle');
});
