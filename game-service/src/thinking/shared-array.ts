interface ArrayKind<Items> {
  new (buffer: SharedArrayBuffer): Items;
  BYTES_PER_ELEMENT: number;
}

/** An array of zeros that goes from one thread to another without being copied. */
export const sharedArray = <Items>(Kind: ArrayKind<Items>, length: number): Items =>
  new Kind(new SharedArrayBuffer(length * Kind.BYTES_PER_ELEMENT));
