import type { Cell } from '../../../src-shared/grid/grid';
import { type RecordingData, STATE_BITS, STATE_MASK } from '../../../src-shared/recording/recording';
import { WordList } from '../../../src-shared/util/lists';

/** The frames of a recording, which can be made coarser in place. */
export class FrameTape {
  private readonly changes = new WordList();
  private readonly frameEnds = new WordList();
  private readonly heads = new WordList();
  private readonly netFlips: Uint8Array;

  constructor(cellCount: number) {
    this.netFlips = new Uint8Array(cellCount);
  }

  get frameCount(): number {
    return this.frameEnds.length;
  }

  get changeCount(): number {
    return this.changes.length;
  }

  addChange(cell: Cell, flips: number): void {
    if (flips) this.changes.push((cell << STATE_BITS) | flips);
  }

  endFrame(head: Cell): void {
    this.frameEnds.push(this.changes.length);
    this.heads.push(head);
  }

  /** Merges the frames in pairs, keeping only each cell's net change. */
  halve(): void {
    const { changes, frameEnds, heads, netFlips } = this;
    const words = changes.items;
    const frames = frameEnds.length;
    // Writing never overtakes reading, so the same arrays serve as source and target.
    changes.length = frameEnds.length = heads.length = 0;
    for (let first = 0, from = 0; first < frames; first += 2) {
      const last = Math.min(first + 1, frames - 1);
      const to = frameEnds.items[last];
      for (let at = from; at < to; at++) netFlips[words[at] >>> STATE_BITS] ^= words[at] & STATE_MASK;
      for (let at = from; at < to; at++) {
        const cell = words[at] >>> STATE_BITS;
        this.addChange(cell, netFlips[cell]);
        netFlips[cell] = 0;
      }
      this.endFrame(heads.items[last]);
      from = to;
    }
  }

  toArrays(): Pick<RecordingData, 'changes' | 'frameEnds' | 'heads'> {
    return { changes: this.changes.slice(), frameEnds: this.frameEnds.slice(), heads: this.heads.slice() };
  }
}
