// Loaded outside Jest's sandbox, whose objects oidc-provider does not take for plain ones.
import { generateKeyPairSync } from 'node:crypto';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});

const form = `<!doctype html><html lang="en"><title>School</title><link rel="icon" href="data:,">
<form method="post"><label>Pupil <input name="login"></label><button>Enter</button></form>`;

/** Signs that a client has to escape. */
export const secret = 'a secret: 100% +/=';

export function providerFor(issuer, redirectUris) {
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'hangman', client_secret: secret, redirect_uris: [...redirectUris] }],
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
