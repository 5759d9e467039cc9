// A push service on loopback, with browsers of its own. It follows RFC 8291 and RFC 8292 with
// Node's crypto alone, so that it shares no mistake with the library that it checks.
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const hkdf = (key, salt, info, length) => Buffer.from(hkdfSync('sha256', key, salt, info, length));

function decrypt(body, { curve, auth }) {
  const [salt, senderKey, record] = [
    body.subarray(0, 16),
    body.subarray(21, 86),
    body.subarray(86),
  ];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = hkdf(curve.computeSecret(senderKey), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    hkdf(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    hkdf(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The token's claims, if it is signed with this key, for this service, and has not expired. */
function claimsIn(authorization, publicKey, origin) {
  const [, signed, claims, signature, named] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=([\w-]+)$/.exec(authorization) ?? [];
  if (named !== publicKey) return null;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((from) => point.subarray(from, from + 32).toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const proof = Buffer.from(signature, 'base64url');
  if (!verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof))
    return null;
  const read = JSON.parse(Buffer.from(claims, 'base64url').toString());
  return read.aud === origin && read.exp * 1000 > Date.now() ? read : null;
}

export async function startPushService() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    service.requests++;
    const { headers, url } = request;
    const browser = browsers.get(url);
    const body = await buffer(request);
    const claims = browser && claimsIn(headers.authorization, browser.publicKey, service.origin);
    if (!claims) return response.writeHead(403).end();

    const push = { ...decrypt(body, browser), headers, claims };
    const { answer, location = '' } = browser;
    browser.tried.push(push);
    if (answer === 201) browser.got.push(push);
    return answer === 'hang' ? undefined : response.writeHead(answer, { location }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** Of any kind. */
    requests: 0,
    /** A browser that has subscribed with a site's key. `answer` is a status, or `hang`. */
    browser(publicKey, answer = 201) {
      const [curve, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${randomUUID()}`];
      const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
      const subscription = { endpoint: service.origin + path, expirationTime: null, keys };
      browsers.set(path, { curve, auth, publicKey, answer, subscription, tried: [], got: [] });
      return browsers.get(path);
    },
    /** The same for a player of a running site, who then tells the site of it. */
    async subscribe(player, answer) {
      const { publicKey } = (await player.get('/push/key').expect(200)).body;
      const browser = service.browser(publicKey, answer);
      await player.post('/push/subscriptions', browser.subscription).expect(201);
      return browser;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return service;
}
