export const WEIGHT_BITS = 10;
const BUCKETS = 1 << WEIGHT_BITS;
const BLOCK = 32;

/**
 * A priority queue for weights below 1024, in constant time: a stack per weight, and a bitmap of those in use.
 * A stack is a chain of blocks, since a chain of single items would miss the cache at every link.
 */
export class BucketQueue {
  /** Blocks of items, starting with one per bucket. The first slot of an added block links to the block below it. */
  private readonly slots: Int32Array;
  /** By weight, the slot of the top item. An empty stack has the first slot of its own block. */
  private readonly tops = new Int32Array(BUCKETS).map((_, weight) => weight * BLOCK);
  /** A bit per bucket, and in the last word a bit per word. */
  private readonly used = new Int32Array(33);
  private readonly spareBlocks: number[] = [];
  private untouched = BUCKETS * BLOCK;

  /** It holds at most `limit` items at a time. */
  constructor(limit: number) {
    this.slots = new Int32Array((BUCKETS + Math.ceil(limit / (BLOCK - 1))) * BLOCK);
  }

  push(item: number, weight: number): void {
    const { tops, used } = this;
    let top = tops[weight] + 1;
    if ((top & (BLOCK - 1)) === 0) top = this.addBlock(top - 1);
    this.slots[top] = item;
    tops[weight] = top;
    used[weight >> 5] |= 1 << (weight & 31);
    used[32] |= 1 << (weight >> 5);
  }

  /** Takes the newest of the lightest items from a queue that is not empty. */
  pop(): number {
    const { tops, used } = this;
    const words = used[32];
    const word = lowestBit(words);
    const buckets = used[word];
    const weight = (word << 5) | lowestBit(buckets);
    let top = tops[weight];
    const item = this.slots[top--];
    // This tests for the start of an added block in one branch, because two branches would be mispredicted.
    if (((top & (BLOCK - 1)) | +(top < BUCKETS * BLOCK)) === 0) top = this.dropBlock(top);
    tops[weight] = top;
    const left = buckets ^ (+(top === weight * BLOCK) << (weight & 31));
    used[word] = left;
    used[32] = words ^ (+(left === 0) << word);
    return item;
  }

  /** The items in the order in which `pop` would give them. */
  *inOrder(): Iterable<readonly [item: number, weight: number]> {
    const { slots, tops } = this;
    for (let weight = 0; weight < BUCKETS; weight++) {
      for (let slot = tops[weight]; slot !== weight * BLOCK; ) {
        if (slot % BLOCK === 0) slot = slots[slot];
        else yield [slots[slot--], weight];
      }
    }
  }

  /** Returns the slot for the new block's first item. */
  private addBlock(top: number): number {
    const block = this.spareBlocks.pop() ?? this.untouched;
    this.untouched = Math.max(this.untouched, block + BLOCK);
    this.slots[block] = top;
    return block + 1;
  }

  /** Returns the top of what is left of the stack. */
  private dropBlock(block: number): number {
    this.spareBlocks.push(block);
    return this.slots[block];
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
