/** Returns undefined if `call` throws. Use it only where the reason for a failure does not matter. */
export function attempt<Value>(call: () => Value): Value | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
