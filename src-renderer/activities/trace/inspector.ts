import { signal } from '@preact/signals';
import type { LitBox } from '#renderer/board/scene/scene';
import type { Spot } from '#shared/grid/geometry';
import { type Cell, firstDirection, type Grid } from '#shared/grid/grid';
import type { Playback } from '#shared/recording/playback';
import { Mark } from '#shared/recording/recording';
import { type Entry, type RecordedTrace, type StructureKind, type TraceFrame, traceAt } from '#shared/recording/trace';

/** Of a larger set, only the cells nearest its root are lit. */
const MOST_LIT = 600;

/** An entry by its place, so that the light follows whatever comes to stand under the pointer. */
export interface EntryPlace {
  readonly kind: StructureKind;
  readonly index: number;
}

interface InspectorOptions {
  /** By default a cell is named by its coordinates. */
  readonly nameOf?: (cell: Cell) => string;
  /** Whether the board shows the recording's own grid, which for a huge maze is a sample. */
  readonly showsSample?: boolean;
}

/** The running lines and the data structures of a playback, and the entry that the user points at. */
export class Inspector {
  readonly pointed = signal<EntryPlace>();

  private constructor(
    private readonly playback: Playback,
    readonly trace: RecordedTrace,
    private readonly maze: Grid,
    private readonly options: InspectorOptions,
  ) {}

  /** Undefined if the recording has no trace. `maze` is the grid that the algorithm ran on. */
  static of(playback: Playback, maze: Grid, options: InspectorOptions = {}): Inspector | undefined {
    const { trace } = playback.recording;
    return trace && new Inspector(playback, trace, maze, options);
  }

  get frame(): TraceFrame {
    return traceAt(this.trace, this.playback.frame);
  }

  /** Where the entry that is pointed at lies on the board. */
  get lit(): LitBox[] {
    const place = this.pointed.value;
    const entry = place && this.frame.structures.find(({ kind }) => kind === place.kind)?.front[place.index];
    if (!entry) return [];
    const { cell, other } = entry;
    if (place.kind === 'rooms') return [{ from: this.spotOf(cell), to: this.spotOf(other) }];
    const cells = place.kind === 'sets' ? this.membersOf(cell) : other ? [cell, other] : [cell];
    return cells.map((each) => this.spotOf(each)).map((spot) => ({ from: spot, to: spot }));
  }

  /** The longer side of the maze, which decides how long the numbers in an entry get. */
  get side(): number {
    return Math.max(this.maze.width, this.maze.height);
  }

  nameOf(cell: Cell): string {
    return this.options.nameOf?.(cell) ?? this.maze.pointOf(cell).join();
  }

  /** The mark that gives the colour of the cell's set, if it has one. */
  setMarkOf(cell: Cell): Mark | undefined {
    const mark = this.isWhole ? this.playback.marks[cell] : Mark.Plain;
    return mark >= Mark.Set ? mark : undefined;
  }

  sizeOfRoom({ cell, other }: Entry): string {
    const [[left, top], [right, bottom]] = [this.maze.pointOf(cell), this.maze.pointOf(other)];
    return `${right - left + 1}×${bottom - top + 1}`;
  }

  private get isWhole(): boolean {
    return this.playback.recording.scale === 1;
  }

  private spotOf(cell: Cell): Spot {
    const { x, y } = this.maze.geometry.centre(cell);
    const scale = this.options.showsSample ? this.playback.recording.scale : 1;
    return { x: x / scale, y: y / scale };
  }

  /** Stairs and crossings are open from the start, but join no sets. */
  private membersOf(root: Cell): Cell[] {
    const { grid } = this.playback;
    const members = new Set([root]);
    for (const cell of members) {
      if (!this.isWhole || members.size >= MOST_LIT) break;
      for (let ways = grid.passages(cell) & ~grid.fixedWays(cell); ways; ways &= ways - 1)
        members.add(grid.neighbour(cell, firstDirection(ways)));
    }
    return [...members];
  }
}
