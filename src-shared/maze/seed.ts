/** Ten digits: short enough to read out, and long enough that a maze is unlikely to come up twice. */
export function freshSeed(): string {
  return String(1e9 + Math.floor(Math.random() * 9e9));
}
