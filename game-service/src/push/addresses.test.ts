// No request is made here.
import { allowedAddress, pushHostsSetting } from './addresses';

const named = pushHostsSetting.parse('https://Push.example.org/, http://127.0.0.1:8123');

test.each([
  ['https://fcm.googleapis.com/fcm/send/a:b', 'fcm.googleapis.com'],
  ['https://FCM.googleapis.com:443/wp/a', 'fcm.googleapis.com'],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', 'push.services.mozilla.com'],
  ['https://web.push.apple.com/a', 'push.apple.com'],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', 'notify.windows.com'],
  ['https://push.example.org/a', 'https://push.example.org'],
  ['http://127.0.0.1:8123/a', 'http://127.0.0.1:8123'],
])('%s belongs to %s', (endpoint, service) => {
  expect(allowedAddress(endpoint, named).service).toBe(service);
});

test.each([
  '',
  'fcm.googleapis.com/a',
  'http://fcm.googleapis.com/a',
  'wss://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://ada@fcm.googleapis.com/a',
  'https://:secret@fcm.googleapis.com/a',
  'https://fcm.googleapis.com@example.org/a',
  'https://example.org\\@fcm.googleapis.com/a',
  'https://fcm.googleapis.com.example.org/a',
  'https://example.org/fcm.googleapis.com',
  'https://example.org#.push.apple.com',
  'https://notpush.apple.com/a',
  'https://storage.googleapis.com/a',
  'https://sub.push.example.org/a',
  'http://push.example.org/a',
  'blob:https://push.example.org/a',
  'http://ada@127.0.0.1:8123/a',
  'http://127.0.0.1:8124/a',
  'https://localhost/a',
])('"%s" is not allowed', (endpoint) => {
  expect(allowedAddress(endpoint, named)).toBeNull();
});

test.each(['push.example.org', 'https://push.example.org/path', 'ftp://example.org', '*'])(
  'PUSH_HOSTS=%s is refused',
  (value) => expect(pushHostsSetting.safeParse(value).success).toBe(false),
);
