import { gunzipSync } from 'node:zlib';
import { decodeTrie, type ITrie } from 'cspell-trie-lib';
import { readPackageBytes } from './packages';

export function readTrie(name: string, file: string): ITrie {
  const bytes = readPackageBytes(name, file);
  return decodeTrie((file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
}
