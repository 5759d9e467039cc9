import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** The language's own globals. `Date` is not among them, since fake timers replace it. */
const builtIns = [
  'Array, BigInt, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set',
  'String, Symbol, WeakMap, WeakSet, ArrayBuffer, Buffer, Float32Array, Float64Array',
  'Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array',
].join();

/**
 * In Jest's sandbox, each mention of a global such as `Math` is a call through a proxy, which the
 * compiler cannot see past. Constants of the same names, in the outermost scope, cost nothing.
 */
export default class Environment extends TestEnvironment {
  /**
   * @override
   * @returns {Promise<void>}
   */
  async setup() {
    await super.setup();
    if (this.context) runInContext(`const { ${builtIns} } = globalThis;`, this.context);
  }
}
