/** An action whose code is loaded when it runs. */
export const lazily =
  <Arguments extends unknown[]>(
    load: () => Promise<(...given: Arguments) => Promise<void> | void>,
  ) =>
  async (...given: Arguments): Promise<void> =>
    (await load())(...given);
