import type { Cell, Direction, Grid } from '../../../src-shared/grid/grid';
import { OPEN_BITS, SquareGrid } from '../../../src-shared/grid/square/square-grid';
import {
  MARK_SHIFT,
  type Mark,
  type RecordingData,
  STATE_BITS,
  STATE_MASK,
} from '../../../src-shared/recording/recording';
import { WordList } from '../../../src-shared/util/lists';
import type { Recorder } from './observers';

interface RecordingLimits {
  readonly cells: number;
  readonly changes: number;
  readonly frames: number;
}

/** A million cells are recorded whole, in at most 16 MiB of changes. */
const RECORDING_LIMITS: RecordingLimits = { cells: 1_100_000, changes: 2 ** 22, frames: 2 ** 16 };

const TOUCHED = 0x80;

/**
 * Records an algorithm within fixed limits. Past the limit on changes or frames, a frame holds
 * more steps; past the limit on cells, only every n-th row and column is recorded.
 */
export class FrameRecorder implements Recorder {
  private source = SquareGrid.walled(1, 1);
  /** The recorded cells as one empty room. Its passages mask the source's, which keeps a sample's border closed. */
  private sample = this.source;
  private opening = { scale: 1, startsOpen: false, startMark: 0 };
  /** Each recorded cell's state now, and as of the last frame. */
  private current = new Uint8Array();
  private framed = new Uint8Array();
  private tape = new FrameTape(0);
  private readonly touched = new WordList();
  private stepsPerFrame = 1;
  private stepsLeft = 1;
  private steps = 0;
  private solid: Uint8Array | undefined;

  constructor(private readonly limits: RecordingLimits = RECORDING_LIMITS) {}

  begin(grid: Grid, startMark: Mark, startsOpen = false): void {
    if (!(grid instanceof SquareGrid)) throw new TypeError('A recording holds square cells only.');
    let scale = 1;
    while (Math.ceil(grid.width / scale) * Math.ceil(grid.height / scale) > this.limits.cells) scale++;
    this.source = grid;
    this.sample = SquareGrid.walled(Math.ceil(grid.width / scale), Math.ceil(grid.height / scale));
    this.sample.removeInnerWalls();
    this.solid = copyShape(grid, this.sample, scale);
    this.opening = { scale, startsOpen, startMark };
    this.current = this.sample.cells.map((bits) => (startsOpen ? bits & OPEN_BITS : 0) | (startMark << MARK_SHIFT));
    this.framed = this.current.slice();
    this.tape = new FrameTape(this.current.length);
  }

  side(cell: Cell, direction: Direction): void {
    const owner = this.source.ownerOf(cell, direction);
    const at = this.recordedCell(owner);
    if (at) this.update(at, owner, (this.current[at] & STATE_MASK) >> MARK_SHIFT);
  }

  mark(cell: Cell, mark: Mark): void {
    const at = this.recordedCell(cell);
    if (at) this.update(at, cell, mark);
  }

  step(head = 0): void {
    this.steps++;
    if (--this.stepsLeft === 0) this.endFrame(head);
  }

  finish(): RecordingData {
    this.endFrame(0);
    return {
      width: this.sample.width,
      height: this.sample.height,
      ...this.opening,
      steps: this.steps,
      solid: this.solid,
      ...this.tape.toArrays(),
    };
  }

  /** 0 for a cell that is not recorded. */
  private recordedCell(cell: Cell): Cell {
    const { scale } = this.opening;
    if (scale === 1) return cell;
    const sampled = this.source.xOf(cell) % scale === 0 && this.source.yOf(cell) % scale === 0;
    return sampled ? this.sampleNear(cell) : 0;
  }

  private sampleNear(cell: Cell): Cell {
    const { scale } = this.opening;
    return this.sample.cellAt((this.source.xOf(cell) / scale) | 0, (this.source.yOf(cell) / scale) | 0);
  }

  private update(at: Cell, cell: Cell, mark: Mark): void {
    if (!(this.current[at] & TOUCHED)) this.touched.push(at);
    this.current[at] = TOUCHED | (mark << MARK_SHIFT) | (this.source.cells[cell] & this.sample.cells[at] & OPEN_BITS);
  }

  private endFrame(head: Cell): void {
    const { current, framed, touched, tape, limits } = this;
    while (touched.length > 0) {
      const at = touched.pop();
      current[at] &= STATE_MASK;
      tape.addChange(at, current[at] ^ framed[at]);
      framed[at] = current[at];
    }
    tape.endFrame(head && this.sampleNear(head));
    while (tape.frameCount > 1 && (tape.frameCount >= limits.frames || tape.changeCount > limits.changes)) {
      tape.halve();
      this.stepsPerFrame *= 2;
    }
    this.stepsLeft = this.stepsPerFrame;
  }
}

/** Makes solid in the sample what is solid in the grid, and returns those cells if there are any. */
function copyShape(grid: SquareGrid, sample: SquareGrid, scale: number): Uint8Array | undefined {
  let solid: Uint8Array | undefined;
  for (let y = 0; y < sample.height; y++) {
    for (let x = 0; x < sample.width; x++) {
      if (!grid.isSolid(grid.cellAt(x * scale, y * scale))) continue;
      solid ??= new Uint8Array(sample.cells.length);
      solid[sample.cellAt(x, y)] = 1;
      sample.makeSolid(sample.cellAt(x, y));
    }
  }
  return solid;
}

/** The frames of a recording, which can be made coarser in place. */
class FrameTape {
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
