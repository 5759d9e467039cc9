// The one file that talks to the host's OpenID provider.
import { types } from 'node:util';
import type { ProviderLink } from '@reverse-hangman/shared/contracts/ways-in';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { ProviderFault } from '@reverse-hangman/shared/sign-in-faults';
import * as client from 'openid-client';
import type { ProviderSettings } from './settings';

/** A visit's state, nonce and PKCE verifier follow from its seed and the host's secret. */
export interface Visit {
  seed: string;
  redirectUri: string;
}

export interface Person extends ProviderLink {
  /** What the provider calls them, to suggest and to show. It may be empty. */
  name: string;
}

export interface Provider {
  /** Null while it is down. It is asked each time, so that nobody is sent to a dead page. */
  addressFor(visit: Visit, again: boolean): Promise<string | null>;
  /** `answer` is the query with which the browser has come back. */
  whoIs(visit: Visit, answer: URLSearchParams): Promise<Person | ProviderFault>;
}

const timeoutSeconds = 5;
const nameLength = 64;

/** Basic is the standard's default, but a provider may take the other way alone. */
const authWith =
  (secret: string): client.ClientAuth =>
  (server, ...request) => {
    const ways = server.token_endpoint_auth_methods_supported;
    const takesBasic = ways?.includes('client_secret_basic') ?? true;
    (takesBasic ? client.ClientSecretBasic : client.ClientSecretPost)(secret)(server, ...request);
  };

/** Some providers' user names are e-mail addresses, of which the site wants only the first part. */
function nameIn({ preferred_username, name }: Record<string, unknown>): string {
  const given = [preferred_username, name].find((one) => typeof one === 'string' && one !== '');
  return typeof given === 'string' ? given.replace(/@.*/s, '').slice(0, nameLength) : '';
}

/** The provider's own code for a refusal, such as `invalid_client`. */
function refusalIn(error: unknown): string | undefined {
  if (error instanceof client.WWWAuthenticateChallengeError)
    return error.cause[0]?.parameters.error;
  return error instanceof client.ResponseBodyError ||
    error instanceof client.AuthorizationResponseError
    ? error.error.slice(0, nameLength)
    : undefined;
}

function faultOf(error: unknown): ProviderFault {
  const refusal = refusalIn(error);
  if (refusal === 'access_denied') return 'oidc-denied';
  if (refusal === 'invalid_grant') return 'oidc-stale';
  const isDown =
    messagesOf(error).includes('fetch failed') ||
    ['server_error', 'temporarily_unavailable'].includes(refusal ?? '') ||
    ['OAUTH_TIMEOUT', 'OAUTH_RESPONSE_IS_NOT_CONFORM'].includes(errorCode(error) ?? '');
  return isDown ? 'oidc-down' : 'oidc-failed';
}

/** Messages alone: an error's other fields may hold a code or a token. */
const messagesOf = (error: unknown): string[] =>
  types.isNativeError(error) ? [error.message, ...messagesOf(error.cause)] : [];

export function createProvider(settings: ProviderSettings, { derive, logger }: Kit): Provider {
  const { issuer, clientId, clientSecret } = settings;
  const secretOf = ({ seed }: Visit, purpose: 'state' | 'nonce' | 'verifier'): string =>
    derive(`oidc ${purpose} ${seed}`).toString('base64url');
  let discovering: Promise<client.Configuration> | undefined;

  /** Calls at the same moment share one request. */
  const discover = (): Promise<client.Configuration> =>
    (discovering ??= client
      .discovery(issuer, clientId, undefined, authWith(clientSecret), {
        timeout: timeoutSeconds,
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- Only a loopback issuer has http.
        execute: issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [],
      })
      .finally(() => (discovering = undefined)));

  function complain(error: unknown): void {
    const why = [...messagesOf(error), refusalIn(error)].filter(Boolean).join(': ');
    logger.warn(`A sign-in through OIDC_ISSUER has failed: ${why}`);
  }

  async function exchange(visit: Visit, answer: URLSearchParams): Promise<Person> {
    const config = await discover();
    const url = new URL(`${visit.redirectUri}?${answer.toString()}`);
    const tokens = await client.authorizationCodeGrant(config, url, {
      expectedState: secretOf(visit, 'state'),
      expectedNonce: secretOf(visit, 'nonce'),
      pkceCodeVerifier: secretOf(visit, 'verifier'),
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('it sent no ID token');
    const name =
      nameIn(claims) ||
      nameIn(await client.fetchUserInfo(config, tokens.access_token, claims.sub).catch(() => ({})));
    return { issuer: claims.iss, subject: claims.sub, name };
  }

  return {
    async addressFor(visit, again) {
      try {
        return client.buildAuthorizationUrl(await discover(), {
          redirect_uri: visit.redirectUri,
          scope: 'openid profile',
          state: secretOf(visit, 'state'),
          nonce: secretOf(visit, 'nonce'),
          code_challenge: await client.calculatePKCECodeChallenge(secretOf(visit, 'verifier')),
          code_challenge_method: 'S256',
          ...(again && { prompt: 'login' }),
        }).href;
      } catch (error) {
        complain(error);
        return null;
      }
    },

    async whoIs(visit, answer) {
      if (answer.get('state') !== secretOf(visit, 'state')) return 'oidc-wrong-state';
      return exchange(visit, answer).catch((error: unknown) => {
        const fault = faultOf(error);
        if (fault !== 'oidc-denied') complain(error);
        return fault;
      });
    },
  };
}
