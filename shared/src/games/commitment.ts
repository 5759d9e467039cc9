import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Hashed in plain JavaScript, since a page served over HTTP has no `crypto.subtle`. */
export const commitmentTo = (word: string, salt: string): string =>
  bytesToHex(sha256(utf8ToBytes(`${salt}:${word}`)));
