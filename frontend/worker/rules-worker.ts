// Runs the games on this device. Each question brings the port for its reply.
import { createDevice } from '@reverse-hangman/game-service/device';
import type { DeviceQuestion } from '@reverse-hangman/shared/contracts/device';
import { readWords } from './kept-words';

declare const self: DedicatedWorkerGlobalScope;

/** This file is served from `assets/`. */
const site = new URL('..', self.location.href).href;

const ask = createDevice({ load: (dictionary) => readWords(site, dictionary) });

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<DeviceQuestion>) => {
  void ask(data).then((reply) => port?.postMessage(reply));
});
