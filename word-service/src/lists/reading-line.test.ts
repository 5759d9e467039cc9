import { createReadingLine } from './reading-line';

const megabyte = 2 ** 20;

function lineWithLog() {
  const line = createReadingLine();
  const log = [];
  const send = (player, address, megabytes) =>
    line({ player, address }, megabytes * megabyte, async () => log.push(player)).then(
      () => 'read',
      ({ code }) => code,
    );
  return { send, log };
}

test('a player and an address each have a share, and addresses take turns', async () => {
  const { send, log } = lineWithLog();
  const players = ['ada', 'ada', 'ada', 'ben', 'cy', 'dee'];
  const sent = [...players.map((player) => send(player, 'school', 8)), send('eve', 'home', 8)];

  expect((await Promise.all(sent)).join(' ')).toBe(
    'read read rate-limited read read rate-limited read',
  );
  expect(log).toEqual(['ada', 'eve', 'ada', 'ben', 'cy']);
  expect(await send('dee', 'school', 8)).toBe('read');
});

test('a class of sixty sends its lists at once', async () => {
  const { send } = lineWithLog();
  const sent = Array.from({ length: 60 }, (_, nth) => send(`pupil ${nth}`, 'school', 0.01));
  expect(new Set(await Promise.all(sent))).toEqual(new Set(['read']));
});
