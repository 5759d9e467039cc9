import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** The language's own globals. `Date` is not among them, since fake timers replace it. */
const builtIns = [
  'Array, BigInt, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set',
  'String, Symbol, WeakMap, WeakSet, ArrayBuffer, Buffer, Float32Array, Float64Array',
  'Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array',
].join();

/**
 * Each AsyncLocalStorage that has run slows every promise of the process until it is disabled.
 * Jest makes one for each test file and disables none, so the teardown does.
 * @type {Set<AsyncLocalStorage<unknown>>}
 */
const storages = new Set();
AsyncLocalStorage.prototype.run = new Proxy(AsyncLocalStorage.prototype.run, {
  apply(run, storage, args) {
    storages.add(storage);
    return Reflect.apply(run, storage, args);
  },
});

const disk = tmpdir();

/**
 * Where Linux has room in memory, the tests' files go there: SQLite and Redis sync each write,
 * which on a disk takes longer than the rest of a request.
 * @returns {string}
 */
function quickestFolder() {
  const room = existsSync('/dev/shm') ? statfsSync('/dev/shm') : null;
  return room && room.bavail * room.bsize > 2e9 ? '/dev/shm' : disk;
}

export default class Environment extends TestEnvironment {
  /**
   * @override
   * @returns {Promise<void>}
   */
  async setup() {
    await super.setup();
    process.env.TMPDIR = this.global.ON_DISK ? disk : quickestFolder();
    // Jest loads a module afresh for each test file. What comes this way is loaded once a worker.
    this.global.importUnsandboxed = (/** @type {string} */ url) => import(url);
    // In Jest's sandbox, each mention of a global such as `Math` is a call through a proxy, which the
    // compiler cannot see past. Constants of the same names, in the outermost scope, cost nothing.
    if (this.context) runInContext(`const { ${builtIns} } = globalThis;`, this.context);
  }

  /**
   * @override
   * @returns {Promise<void>}
   */
  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
