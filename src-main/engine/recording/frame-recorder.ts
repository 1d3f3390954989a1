import type { Cell, Direction, Grid } from '#shared/grid/grid';
import { OPEN_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { Note, NoteKind } from '#shared/recording/notes';
import { MARK_SHIFT, type Mark, type RecordingData, STATE_BITS, STATE_MASK } from '#shared/recording/recording';
import type { TraceDetail } from '#shared/recording/trace';
import { WordList } from '#shared/util/lists';
import { NoteLog } from './note-log';
import type { Recorder } from './observers';
import { type RecordedGrid, RecordedSquareGrid, RecordedTiledGrid } from './recorded-grids';
import { TraceLog } from './trace-log';

interface RecordingLimits {
  readonly cells: number;
  readonly changes: number;
  readonly frames: number;
}

/** A million cells are recorded whole, in at most 16 MiB of changes. */
const RECORDING_LIMITS: RecordingLimits = { cells: 1_100_000, changes: 2 ** 22, frames: 2 ** 16 };

interface RecordingOptions {
  readonly limits?: RecordingLimits;
  /** Without it, no lines or data structures are recorded. */
  readonly trace?: TraceDetail;
}

const TOUCHED = 0x80;

/** Records an algorithm in bounded memory. When it reaches a limit, it merges frames, so that each holds more steps. */
export class FrameRecorder implements Recorder {
  readonly tracer: TraceLog | undefined;
  private readonly limits: RecordingLimits;
  private readonly stepsByLine: boolean;
  private recorded: RecordedGrid = new RecordedSquareGrid(SquareGrid.walled(1, 1), 1);
  private opening = { startsOpen: false, startMark: 0 };
  /** Each recorded cell's state now, and as of the last frame. */
  private current = new Uint8Array();
  private framed = new Uint8Array();
  private log = new FrameLog(0);
  private notes = new NoteLog(0);
  private readonly touched = new WordList();
  private stepsPerFrame = 1;
  private stepsLeft = 1;
  private steps = 0;
  private hasChangedInStep = false;

  constructor({ limits = RECORDING_LIMITS, trace }: RecordingOptions = {}) {
    this.limits = limits;
    this.stepsByLine = trace === 'lines';
    this.tracer = trace && new TraceLog(this.stepsByLine ? (cell) => this.countStep(cell) : undefined);
  }

  begin(grid: Grid, startMark: Mark, startsOpen = false): void {
    this.recorded =
      grid instanceof TiledGrid
        ? new RecordedTiledGrid(grid)
        : new RecordedSquareGrid(grid as SquareGrid, this.limits.cells);
    this.opening = { startsOpen, startMark };
    this.current = this.recorded.opening(startsOpen).map((passages) => passages | (startMark << MARK_SHIFT));
    this.framed = this.current.slice();
    this.log = new FrameLog(this.current.length);
    this.notes = new NoteLog(this.recorded.shape.scale === 1 ? grid.size : Number.POSITIVE_INFINITY);
    this.tracer?.begin(grid.area);
  }

  side(cell: Cell, direction: Direction): void {
    this.hasChangedInStep = true;
    this.recorded.readSide(cell, direction, this.notePassages);
  }

  mark(cell: Cell, mark: Mark): void {
    const at = this.recorded.stateOf(cell);
    if (at) this.update(at, (mark << MARK_SHIFT) | (this.current[at] & OPEN_BITS));
  }

  note(kind: NoteKind, cell: Cell, note: Note): void {
    this.notes.write(kind, cell, note);
  }

  step(head = 0): void {
    const isCountedAsLine = this.stepsByLine && this.tracer?.isWatching && !this.hasChangedInStep;
    if (!isCountedAsLine) this.countStep(head);
  }

  finish(): RecordingData {
    this.endFrame(0);
    const { recorded, opening, steps, log, notes } = this;
    return {
      ...recorded.shape,
      ...opening,
      steps,
      ...log.toArrays(),
      notes: notes.finish(),
      trace: this.tracer?.finish(),
    };
  }

  private countStep(head: Cell): void {
    this.steps++;
    this.hasChangedInStep = false;
    this.tracer?.endStep();
    if (--this.stepsLeft === 0) this.endFrame(head);
  }

  private readonly notePassages = (at: number, passages: number): void =>
    this.update(at, (this.current[at] & ~OPEN_BITS) | passages);

  private update(at: number, state: number): void {
    if (!(this.current[at] & TOUCHED)) this.touched.push(at);
    this.current[at] = TOUCHED | state;
  }

  private endFrame(head: Cell): void {
    const { current, framed, touched, log, limits } = this;
    while (touched.length > 0) {
      const at = touched.pop();
      current[at] &= STATE_MASK;
      log.addChange(at, current[at] ^ framed[at]);
      framed[at] = current[at];
    }
    log.endFrame(head && this.recorded.nearest(head));
    this.notes.endFrame();
    this.tracer?.endFrame();
    while (log.frameCount > 1 && (log.frameCount >= limits.frames || log.changeCount > limits.changes)) {
      log.halve();
      this.notes.halve();
      this.tracer?.halve();
      this.stepsPerFrame *= 2;
    }
    this.stepsLeft = this.stepsPerFrame;
  }
}

/** The frames of a recording, which can be made coarser in place. */
class FrameLog {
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
    // The write position never passes the read position, so the arrays can be rewritten in place.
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
