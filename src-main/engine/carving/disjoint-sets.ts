/** Added to the size of a set that holds a pinned member. */
const PINNED = 2 ** 29;

/** Union-find over the numbers below a limit. */
export class DisjointSets {
  /** Holds a member's parent or, for a root, minus the size of its set. One array means fewer cache misses than two. */
  private readonly links: Int32Array;

  constructor(limit: number) {
    this.links = new Int32Array(limit).fill(-1);
  }

  /** Call it before any merge. A set that contains a pinned member counts as pinned. */
  pin(member: number): void {
    this.links[member] = -1 - PINNED;
  }

  areBothPinned(a: number, b: number): boolean {
    return (-this.links[a] & -this.links[b] & PINNED) !== 0;
  }

  sizeOf(root: number): number {
    return -this.links[root] & (PINNED - 1);
  }

  rootOf(member: number): number {
    const { links } = this;
    let at = member;
    for (let parent = links[at]; parent >= 0; parent = links[at]) {
      const grandparent = links[parent];
      if (grandparent < 0) return parent;
      links[at] = grandparent;
      at = grandparent;
    }
    return at;
  }

  /** Returns false if they were already in the same set. */
  unite(a: number, b: number): boolean {
    const [one, other] = [this.rootOf(a), this.rootOf(b)];
    if (one !== other) this.merge(one, other);
    return one !== other;
  }

  /** Merges the sets of two different roots. Returns the root that remains, which is the larger set's. */
  merge(a: number, b: number): number {
    const { links } = this;
    // This picks the smaller set without a branch, which the processor would often mispredict.
    const smaller = a ^ ((a ^ b) & ((links[a] - links[b]) >> 31));
    const larger = a ^ b ^ smaller;
    links[larger] -= -links[smaller] & (PINNED - 1);
    links[smaller] = larger;
    return larger;
  }
}
