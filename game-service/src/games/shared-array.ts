interface ArrayKind<Items> {
  new (buffer: ArrayBufferLike): Items;
  BYTES_PER_ELEMENT: number;
}

/** A browser has shared memory only on a page that is isolated from other origins. */
const Memory = typeof SharedArrayBuffer === 'undefined' ? ArrayBuffer : SharedArrayBuffer;

/** An array of zeros that goes from one thread to another without being copied. */
export const sharedArray = <Items>(Kind: ArrayKind<Items>, length: number): Items =>
  new Kind(new Memory(length * Kind.BYTES_PER_ELEMENT));
