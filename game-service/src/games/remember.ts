/** For a pure function of something that never changes: works its value out once. */
export function remember<Source extends object, Rest extends unknown[], Value>(
  work: (source: Source, ...impliedBySource: Rest) => Value,
): (source: Source, ...impliedBySource: Rest) => Value {
  const values = new WeakMap<Source, Value>();
  return (source, ...rest) => {
    const known = values.get(source);
    if (known !== undefined) return known;
    const value = work(source, ...rest);
    values.set(source, value);
    return value;
  };
}
