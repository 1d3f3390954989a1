import { GrowingArea } from '../grid/area';
import type { Cell } from '../grid/grid';
import { OPEN_BITS, SquareGrid } from '../grid/square/square-grid';
import { TiledGrid } from '../grid/tiled/tiled-grid';
import type { MazeGrid } from '../maze/maze';
import { clamp } from '../util/numbers';
import type { Notes } from './notes';
import { MARK_SHIFT, type RecordingData, STATE_BITS, STATE_MASK } from './recording';

/** Shows a recording at any frame, forwards or backwards, on a grid of its own. */
export class Playback {
  readonly grid: MazeGrid;
  /** One `Mark` per cell of `grid`. */
  readonly marks: Uint8Array;
  readonly notes: Notes | undefined;
  private shown = 0;

  constructor(readonly recording: RecordingData) {
    const { width, height, build } = recording;
    this.grid = build ? TiledGrid.walled(width, height, build) : SquareGrid.walled(width, height);
    if (recording.startsOpen) this.grid = this.grid.emptied();
    recording.solid?.forEach((solid, cell) => {
      if (solid) this.grid.makeSolid(cell);
    });
    this.marks = new Uint8Array(this.grid.size).fill(recording.startMark);
    this.notes = recording.notes && { kind: recording.notes.kind, byCell: new Uint32Array(this.grid.size) };
  }

  get frameCount(): number {
    return this.recording.frameEnds.length;
  }

  /** How many frames have been applied. */
  get frame(): number {
    return this.shown;
  }

  get head(): Cell | undefined {
    return this.recording.heads[this.shown - 1] || undefined;
  }

  /** Returns the area that changed. */
  seek(frame: number, onChange?: (cell: Cell, markBefore: number) => void): GrowingArea {
    const target = clamp(Math.round(frame), 0, this.frameCount);
    const { changes, frameEnds } = this.recording;
    const { grid, marks } = this;
    const changed = new GrowingArea();
    // Flipping bits is its own inverse and ignores order, so one loop serves both directions.
    const end = frameEnds[Math.max(target, this.shown) - 1] ?? 0;
    for (let at = frameEnds[Math.min(target, this.shown) - 1] ?? 0; at < end; at++) {
      let cell = changes[at] >>> STATE_BITS;
      const flips = changes[at] & STATE_MASK;
      if (grid instanceof SquareGrid) {
        grid.cells[cell] ^= flips & OPEN_BITS;
        changed.include(grid.xOf(cell), grid.yOf(cell));
      } else {
        const pair = Math.floor(cell / grid.size);
        cell %= grid.size;
        grid.flipPassages(cell, (flips & OPEN_BITS) << (2 * pair));
        const { x, y } = grid.geometry.centre(cell);
        changed.include(x, y);
      }
      marks[cell] ^= flips >> MARK_SHIFT;
      onChange?.(cell, marks[cell] ^ (flips >> MARK_SHIFT));
    }
    this.flipNotes(Math.min(target, this.shown), Math.max(target, this.shown), changed);
    this.shown = target;
    return changed;
  }

  private flipNotes(from: number, to: number, changed: GrowingArea): void {
    if (!this.notes || !this.recording.notes) return;
    const { changes, frameEnds } = this.recording.notes;
    for (let at = frameEnds[from - 1] ?? 0; at < (frameEnds[to - 1] ?? 0); at += 2) {
      this.notes.byCell[changes[at]] ^= changes[at + 1];
      const { x, y } = this.grid.geometry.centre(changes[at]);
      changed.include(x, y);
    }
  }
}
