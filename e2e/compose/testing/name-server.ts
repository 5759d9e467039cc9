import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const headerBytes = 12;

function answerTo(query, addressesOf) {
  const labels = [];
  let at = headerBytes;
  for (; query[at] > 0; at += query[at] + 1) {
    labels.push(query.toString('latin1', at + 1, at + 1 + query[at]));
  }
  const addresses = addressesOf(labels.join('.'));
  const head = Buffer.from(query.subarray(0, at + 5));
  head.writeUInt16BE(addresses.length > 0 ? 0x8180 : 0x8183, 2);
  head.writeUInt16BE(addresses.length, 6);
  // The question's name, type A, class IN, and Docker's ten minutes to live.
  const record = [0xc0, headerBytes, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4];
  const records = addresses.flatMap((address) => [...record, ...address.split('.').map(Number)]);
  return Buffer.concat([head, Buffer.from(records)]);
}

/** Stands for Docker's name server, on loopback. */
export async function startNameServer(addressesOf) {
  const socket = createSocket('udp4');
  socket.on('message', (query, { port, address }) => {
    socket.send(answerTo(query, addressesOf), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${socket.address().port}`, close: () => socket.close() };
}
