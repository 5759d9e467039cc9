import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './game.js';

const { appServer } = await Server({ games: [game], origins: false }).run({
  // This goes to `listen` as it is, and is the one way to keep the server on loopback.
  port: { host: '127.0.0.1', port: 0 },
});
console.log(`http://127.0.0.1:${appServer.address().port}/`);
