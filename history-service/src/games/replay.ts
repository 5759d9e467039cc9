import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Replay } from '@reverse-hangman/shared/contracts/history';

export const packReplay = (replay: Replay): Uint8Array<ArrayBuffer> =>
  new Uint8Array(deflateRawSync(JSON.stringify(replay)));

export const unpackReplay = (packed: Uint8Array): Replay =>
  JSON.parse(inflateRawSync(packed).toString()) as Replay;

export const finalView = ({ opening, moves }: Replay): JsonObject =>
  moves.reduce((view, { changes }) => ({ ...view, ...changes }), opening);
