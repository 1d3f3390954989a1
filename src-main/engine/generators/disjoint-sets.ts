/** Union-find over the numbers below a limit. */
export class DisjointSets {
  /** A member's parent or, for a root, minus the size of its set: one array means one cache miss. */
  private readonly links: Int32Array;

  constructor(limit: number) {
    this.links = new Int32Array(limit).fill(-1);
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

  /** Merges the sets of two different roots. Returns the root that remains, which is the larger set's. */
  merge(a: number, b: number): number {
    const { links } = this;
    // Arithmetic, since a branch on the sizes mispredicts.
    const smaller = a ^ ((a ^ b) & ((links[a] - links[b]) >> 31));
    const larger = a ^ b ^ smaller;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return larger;
  }
}
