/** What `work` gives, or what `late` gives or throws once the time is up. The work is not stopped. */
export async function within<Value>(
  ms: number,
  work: Promise<Value>,
  late: () => Value,
): Promise<Value> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeIsUp = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
  return Promise.race([work, timeIsUp.then(late)]).finally(() => clearTimeout(timer));
}
