/** Ten digits: short enough to read out, and too many to meet the same maze twice. */
export function freshSeed(): string {
  return String(1e9 + Math.floor(Math.random() * 9e9));
}
