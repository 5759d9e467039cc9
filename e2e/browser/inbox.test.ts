import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import {
  account,
  guest,
  named,
  serveHere,
  storageOf,
  word,
} from '../../frontend/src/testing/set-up';
import { startPushService } from '../../game-service/src/push/testing/push-service';
import { stopWithFile } from '../testing/processes';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, press, sees } from './testing/player';

const service = await startPushService();
stopWithFile(service.close);
const { url } = await serveHere({ PUSH_HOSTS: service.origin, BASE_PATH: '/games/' });

const note = (page) => page.getByRole('complementary', { name: 'Notice', exact: true });
const bell = (page, name) => page.getByRole('link', { name, exact: true });
const row = (page, text) => page.getByRole('listitem').filter({ hasText: text });
const invite = async (from, to, terms) =>
  (await from.post('/invitations', { kind: 'reverse-hangman', to: to.id, ...terms }).expect(201))
    .body;

test('what waited is counted and answered in the inbox, and what arrives is put on a note', async () => {
  const [ann, bob] = [await account(url, 'Ann'), await account(url, 'Bob')];
  const slow = await invite(ann, bob, { days: 2 });
  await ann.play((await bob.post(`/invitations/${slow.id}/accept`)).body, word('clock'));
  const unwanted = await invite(ann, bob, { kind: 'ghost', days: 3 });
  await ann.send('put', `/friends/${bob.id}`).expect(200);

  const phone = await visitAs(bob, '/rules', screens.phone);
  const desktop = await visitAs(bob, '/rules');
  await bell(desktop, 'Inbox, 3 unread').waitFor();
  await press(bell(phone, 'Inbox, 3 unread'));
  await sees(phone, `Your turn in Reverse Hangman against ${named('Ann')}.`);
  await expectAccessible(phone);
  await bell(desktop, 'Inbox').waitFor();

  await press(button(row(phone, 'wants to be your friend'), 'Accept'));
  await press(button(row(phone, 'slow game of Ghost'), 'Decline'));
  await eventually(async () => {
    expect((await ann.get(`/invitations/${unwanted.id}`)).body.status).toBe('declined');
    expect((await ann.get('/friends')).body.items).toMatchObject([{ status: 'friend' }]);
  });
  await phone.close();

  const inviter = await visitAs(ann, '/rules');
  await bell(inviter, /unread/).waitFor();
  await invite(ann, bob, { word: 'planet' });
  await note(desktop)
    .getByText(`${named('Ann')} invites you to Reverse Hangman now.`)
    .waitFor();
  await expectAccessible(desktop);
  await press(button(note(desktop), 'Accept'));
  await desktop.waitForURL(/\/games\/games\//);

  await note(inviter).getByRole('alert').getByText('Your game has begun.').waitFor();
  await press(button(note(inviter), 'Play'));
  await inviter.waitForURL(desktop.url());
});

/** Takes the place of the browser's own push service, which no test may call. */
function subscribeAtMock(json) {
  const subscription = {
    endpoint: json.endpoint,
    options: {},
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('subscribed'),
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.subscribed ? subscription : null;
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = 'yes';
    return subscription;
  };
  Notification.requestPermission = async () => (localStorage.permission = 'granted');
  Object.defineProperty(Notification, 'permission', {
    get: () => localStorage.permission ?? 'default',
  });
}

/** A browser without a screen shows no notifications, so the worker's calls are noted instead. */
async function showTwiceAndClick(message) {
  const [shown, opened, badges] = [[], [], []];
  navigator.setAppBadge = async (count) => badges.push(count);
  self.registration.getNotifications = async () => shown;
  self.registration.showNotification = async (title, options) => shown.push({ title, ...options });
  self.clients.openWindow = async (address) => opened.push(address);
  const dispatch = (type, fields) =>
    new Promise((waitUntil) =>
      self.dispatchEvent(Object.assign(new Event(type), fields, { waitUntil })),
    );

  const data = { json: () => message };
  await dispatch('push', { data });
  await dispatch('push', { data });
  await dispatch('notificationclick', { notification: { ...shown[0], close: () => undefined } });
  return { shown, opened, badges };
}

test('notifications are turned on, follow the language, lead to their page, and are turned off', async () => {
  const [cat, dan] = [await guest(url, 'Cat'), await guest(url, 'Dan')];
  const browser = service.browser((await cat.get('/push/key')).body.publicKey);
  const options = { ...screens.desktop, serviceWorkers: 'allow' };
  const page = await visit(`${url}/manifest.json`, options, storageOf(cat));
  await page.context().addInitScript(subscribeAtMock, browser.subscription);
  const answered = (method) =>
    page.waitForResponse((one) => one.request().method() === method && /push\/sub/.test(one.url()));
  const choose = (method, group, name) =>
    Promise.all([
      answered(method),
      page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).click(),
    ]);

  await page.goto(`${url}/settings`);
  await choose('POST', 'Notifications', 'On');
  await expectAccessible(page);
  await choose('POST', 'Language', 'Deutsch');
  await page.goto(`${url}/manifest.json`);

  const { id } = await invite(dan, cat, { days: 1 });
  await eventually(() => expect(browser.got).toHaveLength(1));
  const [push] = browser.got;
  const [worker] = page.context().serviceWorkers();
  const body = `${named('Dan')} lädt dich zu einer Fernpartie Reverse Hangman ein.`;
  expect(await worker.evaluate(showTwiceAndClick, push)).toMatchObject({
    shown: [true, false].map((renotify) => ({ body, tag: push.tag, lang: 'de', renotify })),
    opened: [`${url}/i/${id}`],
    badges: [1, 1],
  });

  await page.goto(`${url}/settings`);
  await choose('DELETE', 'Benachrichtigungen', 'Aus');
  await page.waitForFunction(() => !localStorage.subscribed);
});
