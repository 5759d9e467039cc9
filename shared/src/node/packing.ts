import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Most of what is packed is a few kilobytes, and setting up zlib's usual tables would take longer. */
const options = { level: 3, memLevel: 5, chunkSize: 2048 };

/** JSON, deflated. */
export const pack = (value: object): Buffer => deflateRawSync(JSON.stringify(value), options);

export const unpack = (packed: Uint8Array): unknown =>
  JSON.parse(inflateRawSync(packed).toString());
