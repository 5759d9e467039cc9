import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { watchConnections } from './give-way';

test('waiting connections get in before a backlog of messages, which keeps its order', async () => {
  const { giveWay, close } = watchConnections();
  expect(giveWay()).toBeUndefined();

  const handled = [];
  const handledAtAccept = [];
  let backlog;
  const server = createServer((socket) => {
    handledAtAccept.push(handled.length);
    socket.destroy();
    backlog ??= Promise.resolve().then(() =>
      Promise.all(
        Array.from({ length: 2000 }, async (_, nth) => {
          await giveWay();
          handled.push(nth);
        }),
      ),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const dial = () => once(connect(server.address().port, '127.0.0.1').resume(), 'close');
  await Promise.all(Array.from({ length: 20 }, dial));
  await backlog;

  expect(handledAtAccept).toHaveLength(20);
  expect(handledAtAccept.at(-1)).toBeLessThan(1000);
  expect(handled).toEqual(Array.from({ length: 2000 }, (_, nth) => nth));
  expect(giveWay()).toBeUndefined();
  close();
  server.close();
});
