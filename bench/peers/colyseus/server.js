import { createServer } from 'node:http';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MatchRoom } from './room.js';

const http = createServer((_request, response) => response.end());
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('reverse-hangman', MatchRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${http.address().port}/`);
