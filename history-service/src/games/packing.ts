import { deflateRawSync, inflateRawSync } from 'node:zlib';

export const pack = (value: object): Uint8Array<ArrayBuffer> =>
  new Uint8Array(deflateRawSync(JSON.stringify(value)));

export const unpack = (packed: Uint8Array): unknown =>
  JSON.parse(inflateRawSync(packed).toString());
