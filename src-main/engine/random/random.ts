/// <reference path="./alea.d.ts" />
import alea from 'seedrandom/lib/alea.js';
import { countDirections, type Direction, type DirectionSet, firstDirection } from '#shared/grid/grid';

/** Each purpose has its own stream, so that changing the hazards never changes the walls. */
export type RandomStream =
  'carving' | 'weak-walls' | 'hazards' | 'loops' | 'exit' | 'aim' | 'puzzle' | 'expedition' | 'hunt' | 'structure';

/** Twelve is divisible by 1, 2, 3 and 4, so one of twelve slots picks fairly among up to four directions. */
export const SLOTS = 12;
/** For each set of the first four directions, the member that each slot picks. */
export const CHOICES = new Uint8Array(16 * SLOTS).map((_, at) => {
  const set = Math.floor(at / SLOTS);
  return set && memberOf(set, (at % SLOTS) % countDirections(set));
});

/** The same for six directions, which need sixty slots. Every five of them match one slot of `CHOICES`. */
export const FINE_SLOTS = 60;
export const FINE_CHOICES = new Uint8Array(64 * FINE_SLOTS).map((_, at) => {
  const [set, slot] = [Math.floor(at / FINE_SLOTS), at % FINE_SLOTS];
  return set < 16 ? CHOICES[set * SLOTS + Math.floor(slot / 5)] : memberOf(set, slot % countDirections(set));
});

/** xoshiro128** (Blackman and Vigna), seeded through seedrandom. Released seeds depend on every detail here. */
export class Random {
  /** The state is a typed array, because V8 would box 32-bit fields on builds with 31-bit small integers. */
  private readonly state: Int32Array;

  constructor(seed: string, purpose: RandomStream) {
    // Alea is used because seedrandom's default generator gives "1" and "11" the same stream.
    const seeder = alea(`${purpose}:${seed}`);
    this.state = Int32Array.of(seeder.int32(), seeder.int32(), seeder.int32(), seeder.int32() | 1);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { state } = this;
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3] ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = (d << 11) | (d >>> 21);
    const scrambled = Math.imul(b, 5);
    return Math.imul((scrambled << 7) | (scrambled >>> 25), 9);
  }

  /** Gives the same numbers as repeated calls of `bits`, but faster, because the state stays in registers. */
  fill(draws: Int32Array): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let d = state[3];
    for (let at = 0; at < draws.length; at++) {
      const scrambled = Math.imul(b, 5);
      draws[at] = Math.imul((scrambled << 7) | (scrambled >>> 25), 9);
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      a ^= d;
      b ^= c;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = d;
  }

  /** A whole number from 0 up to, but not including, `limit`. IEEE arithmetic makes it the same on every machine. */
  below(limit: number): number {
    return ((this.bits() >>> 0) * 2 ** -32 * limit) | 0;
  }

  /** Picks one direction from a non-empty set of the first six directions. */
  direction(set: DirectionSet): Direction {
    return FINE_CHOICES[set * FINE_SLOTS + (((this.bits() >>> 8) * FINE_SLOTS) >>> 24)];
  }

  /** A new seed of ten digits, like `freshSeed`'s, which keeps a share code short. */
  seed(): string {
    return String(1e9 + this.below(90_000) * 1e5 + this.below(1e5));
  }

  /** A copy of the list, in any order with equal chance. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const all = [...items];
    for (let last = all.length - 1; last > 0; last--) {
      const at = this.below(last + 1);
      [all[at], all[last]] = [all[last], all[at]];
    }
    return all;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }
}

/** Scales a random number as `Random.below` does, for a limit under 2 ** 15. Integer arithmetic is faster. */
export function scaleDraw(draw: number, limit: number): number {
  return (Math.imul(draw >>> 16, limit) + (Math.imul(draw & 0xffff, limit) >>> 16)) >>> 16;
}

function memberOf(set: DirectionSet, index: number): Direction {
  return index === 0 ? firstDirection(set) : memberOf(set & (set - 1), index - 1);
}
