import { listen } from '@reverse-hangman/shared/node/listener';

const json = (status, body) => (response) =>
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));

const apology = { title: 'Nothing', message: 'Sorry.', resolution: 'Try later.' };

/** Each way in which the Free Dictionary API answers. */
export const answers = {
  defined: (...senses) =>
    json(200, [{ meanings: [{ definitions: senses.map((definition) => ({ definition })) }] }]),
  withoutMeanings: json(200, [{ meanings: [] }]),
  unknown: json(404, apology),
  failure: json(500, apology),
  throttled: (retryAfter) => (response) =>
    response.writeHead(429, { 'Retry-After': retryAfter }).end('Slow down'),
  html: (status) => (response) =>
    response.writeHead(status, { 'Content-Type': 'text/html' }).end('<h1>Oops</h1>'),
  notEntries: json(200, { ok: true }),
  endless: json(200, [{ meanings: [], padding: 'x'.repeat(2_000_000) }]),
  hangUp: (response) => response.destroy(),
  silence: () => undefined,
};

export const wiktionaryAnswers = {
  /** Each entry is a language, a part of speech, and definitions in HTML. */
  page: (...entries) =>
    json(200, {
      other: entries.map(([language, partOfSpeech, ...definitions]) => ({
        language,
        partOfSpeech,
        definitions: definitions.map((definition) => ({ definition })),
      })),
    }),
  missing: json(404, { title: 'Not found.' }),
  redirect: (Location) => (response) => response.writeHead(307, { Location }).end(),
};

/** Stands in for either API on loopback. Set `answer`, and read the paths it was asked in `calls`. */
export async function mockDictionary() {
  const listener = await listen('127.0.0.1', 0);
  const mock = {
    url: `${listener.url}/api/v2`,
    answer: answers.unknown,
    calls: [],
    close: listener.close,
  };
  listener.serve((request, response) => {
    mock.calls.push(request.url);
    mock.userAgent = request.headers['user-agent'];
    mock.answer(response);
  });
  return mock;
}
