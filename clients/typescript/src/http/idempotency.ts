const GIVES_A_TOKEN = /^\/v1\/(players|tokens)$/;

/**
 * A random UUID. Whoever guesses the key of a registration or a sign-in gets its token, so where there is no
 * `crypto`, as in React Native, those two go without a key. A repeat then makes a spare guest or token at worst.
 */
export function idempotencyKey(path: string): string | undefined {
  const isStrong = typeof crypto !== "undefined" && typeof crypto.getRandomValues === "function";
  if (!isStrong && GIVES_A_TOKEN.test(path)) return undefined;
  const bytes = new Uint8Array(36);
  const random = isStrong ? crypto.getRandomValues(bytes) : bytes.map(() => Math.random() * 256);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place, index: number) => {
    const digit = (random[index] ?? 0) % 16;
    return (place === "x" ? digit : 8 + (digit % 4)).toString(16);
  });
}
