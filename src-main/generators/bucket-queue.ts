export const WEIGHT_BITS = 10;

/** A priority queue for weights below 1024, in constant time: a linked list per weight, and a bitmap of those in use. */
export class BucketQueue {
  private readonly heads = new Int32Array(1 << WEIGHT_BITS);
  /** A bit per bucket, and in the last word a bit per word. */
  private readonly used = new Int32Array(33);
  private readonly links: Int32Array;

  /** Items lie between 1 and `limit`, and each is in the queue at most once. */
  constructor(limit: number) {
    this.links = new Int32Array(limit);
  }

  push(item: number, weight: number): void {
    const { heads, used } = this;
    this.links[item] = heads[weight];
    heads[weight] = item;
    used[weight >> 5] |= 1 << (weight & 31);
    used[32] |= 1 << (weight >> 5);
  }

  /** Takes one of the lightest items from a queue that is not empty. */
  pop(): number {
    const { heads, used } = this;
    const word = lowestBit(used[32]);
    const weight = (word << 5) | lowestBit(used[word]);
    const item = heads[weight];
    const next = this.links[item];
    heads[weight] = next;
    // Arithmetic, since whether a bucket has run empty cannot be predicted.
    used[word] ^= +(next === 0) << (weight & 31);
    used[32] ^= +(used[word] === 0) << word;
    return item;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
