// A real OpenID provider on loopback. Whoever types a name at its form is that person.
import { once } from 'node:events';
import { createServer } from 'node:http';

const { providerFor, secret } = await importUnsandboxed(new URL('school.js', import.meta.url).href);

/** It answers once it has been told which sites to `serve`. While `isDown`, it hangs up. */
export async function startProvider() {
  const redirectUris = [];
  let answer;
  const server = createServer((request, response) =>
    school.isDown ? request.socket.destroy() : answer(request, response),
  );
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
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
