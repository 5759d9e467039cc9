// A real OpenID provider on loopback. Whoever types a name at its form is that person.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const { default: Provider } = await importUnsandboxed('oidc-provider');

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});

const form = `<!doctype html><html lang="en"><title>School</title><link rel="icon" href="data:,">
<form method="post"><label>Pupil <input name="login"></label><button>Enter</button></form>`;

/** Signs that a client has to escape. */
const secret = 'a secret: 100% +/=';

function providerFor(issuer, redirectUris) {
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'hangman', client_secret: secret, redirect_uris: redirectUris }],
    jwks: { keys: [key] },
    cookies: { keys: ['for tests'] },
    claims: { openid: ['sub'], profile: ['preferred_username'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, accountId) => ({
      accountId,
      claims: () => ({ sub: accountId, preferred_username: `${accountId}@school.example` }),
    }),
  });
  const answer = provider.callback();

  return async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    if (request.method === 'GET') return response.setHeader('Content-Type', 'text/html').end(form);
    const accountId = new URLSearchParams(await text(request)).get('login');
    if (!accountId)
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId, clientId: 'hangman' });
    grant.addOIDCScope('openid profile');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  };
}

/** It answers once it has been told which sites to `serve`. While `isDown`, it hangs up. */
export async function startProvider() {
  const redirectUris = [];
  let answer;
  const server = createServer((request, response) =>
    school.isDown ? request.socket.destroy() : answer(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const school = {
    isDown: false,
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: 'hangman',
      OIDC_CLIENT_SECRET: secret,
      OIDC_NAME: 'School',
    },
    serve(url) {
      redirectUris.push(`${url}/api/v1/sessions/oidc/callback`);
      answer = providerFor(issuer, redirectUris);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return school;
}

/** Keeps cookies by name alone. */
function createJar() {
  const cookies = new Map();
  return {
    header: () => [...cookies].map((pair) => pair.join('=')).join('; '),
    keep(lines = []) {
      for (const [, name, value] of lines.map((line) => /^([^=]+)=([^;]*)/.exec(line)))
        cookies.set(name, value);
    },
  };
}

/** Goes through the provider's pages as `login`, and gives the address to which it sends them back. */
export async function attend(url, login) {
  const jar = createJar();
  let at = new URL(url);
  while (at.origin === new URL(url).origin) {
    const { headers } = await fetch(at, {
      redirect: 'manual',
      headers: { Cookie: jar.header() },
      ...(at.pathname.startsWith('/interaction/') && { method: 'POST', body: `login=${login}` }),
    });
    jar.keep(headers.getSetCookie());
    if (!headers.has('location')) throw new Error(`The provider has stopped at ${at.href}`);
    at = new URL(headers.get('location'), at);
  }
  return at;
}

/** A browser's calls to the site. `send` makes a supertest request from a method, a path and a body. */
export function browserOn(send) {
  const jar = createJar();
  const browser = {
    /** A lost answer sets no cookie. */
    async send(method, path, body, { token, lost } = {}) {
      const request = send(method, path, body).set('Cookie', jar.header());
      const response = await (token ? request.auth(token, { type: 'bearer' }) : request);
      if (!lost) jar.keep(response.headers['set-cookie']);
      return response;
    },
    async leave(login) {
      return attend((await browser.send('post', '/sessions/oidc/start', {})).body.url, login);
    },
    /** Gives the fault with which the website is opened, or null. */
    async comeBack({ search }, options) {
      const path = `/sessions/oidc/callback${search}`;
      const { headers } = await browser.send('get', path, undefined, options);
      return /fault=(.*)/.exec(headers.location)?.[1] ?? null;
    },
    visit: async (login) => browser.comeBack(await browser.leave(login)),
    finish: (body = {}, options?) => browser.send('post', '/sessions/oidc', body, options),
  };
  return browser;
}
