import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { Router } from 'express';
import { sendDownload } from './download';

let server, kit;
afterEach(() => server.close());

async function download(pieces) {
  kit = testKit();
  const routes = Router().get('/file', (_request, response) =>
    sendDownload(response, 'file.csv', pieces(), kit.logger),
  );
  server = await host({ routes }, kit);
  return fetch(`${server.url}/api/v1/file`);
}

test('a failure midway breaks the connection, and is logged', async () => {
  const response = await download(async function* () {
    yield 'a whole line\n';
    await sleep(50);
    throw new Error('The disk has gone.');
  });
  await expect(response.text()).rejects.toThrow('terminated');
  await eventually(() => expect(kit.log.join()).toContain('The disk has gone.'));
});

test('a reader who takes nothing holds the source back, and one who leaves ends it', async () => {
  const source = { megabytes: 0, ended: false };
  const response = await download(async function* () {
    try {
      for (; source.megabytes < 200; source.megabytes++) yield 'x'.repeat(2 ** 20);
    } finally {
      source.ended = true;
    }
  });
  await sleep(200);
  expect(source.ended).toBe(false);

  await response.body.cancel();
  await eventually(() => expect(source.ended).toBe(true));
  expect(source.megabytes).toBeLessThan(50);
  expect(kit.log.join()).not.toContain('cut short');
});
