import { tokenNeed, type Endpoint } from './endpoints';

/** By parameter: what has been typed. */
export type Values = Record<string, string>;

/** Leaves nothing that a shell would act on between double quotes. */
const encode = (text: string): string =>
  new URLSearchParams([['', text]]).toString().slice(1).replaceAll('+', '%20');

const variableFor = (name: string): string => `$${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`;

/** Under the API's address. A required parameter without a value is left as a shell variable. */
export function addressOf({ path, parameters }: Endpoint, values: Values): string {
  const valueOf = (name: string): string =>
    values[name] ? encode(values[name]) : variableFor(name);
  const query = parameters
    .filter(({ name, in: place, required }) => place === 'query' && (required || values[name]))
    .map(({ name }) => `${name}=${valueOf(name)}`);
  const filled = path.replace(/\{(\w+)\}/g, (_match, name: string) => valueOf(name));
  return query.length > 0 ? `${filled}?${query.join('&')}` : filled;
}

export function curlFor(endpoint: Endpoint, baseUrl: string, values: Values): string {
  const example = endpoint.requestBody?.content['application/json']?.example;
  const words = ['curl'];
  if (endpoint.method !== 'GET') words.push(`-X ${endpoint.method}`);
  words.push(`"${baseUrl}${addressOf(endpoint, values)}"`);
  if (tokenNeed(endpoint) === 'required') words.push('-H "Authorization: Bearer $TOKEN"');
  if (example) words.push(`-d '${JSON.stringify(example).replaceAll("'", "'\\''")}'`);
  else if (endpoint.requestBody) words.push('--data-binary "@$FILE"');
  return words.join(' ');
}

/** Sets the variable that the other lines read. */
export const tokenLine = (baseUrl: string): string =>
  `TOKEN=$(curl -s -X POST "${baseUrl}/guests" | cut -d '"' -f 4)`;
