import { EventEmitter } from 'node:events';
import { request } from 'node:http';
import { pipeline } from 'node:stream';
import { listen } from '@reverse-hangman/shared/node/listener';

/**
 * Stands between the replicas and history-service. It emits `stored` when history has taken new
 * games and the outbox does not know yet, with a function that loses the answer.
 */
export async function startRelay(target) {
  const { url, serve, close } = await listen('127.0.0.1', 0);
  const relay = Object.assign(new EventEmitter(), { url, close });
  serve((incoming, response) => {
    const { method, headers } = incoming;
    const lose = () => response.destroy();
    const onward = request(target + incoming.url, { method, headers, agent: false }, (answer) => {
      if (incoming.url === '/internal/games' && answer.statusCode === 201)
        relay.emit('stored', lose);
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => undefined);
    });
    incoming.on('error', () => onward.destroy()).pipe(onward.on('error', lose));
  });
  return relay;
}
