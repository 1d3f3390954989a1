import type { Cell, Direction } from '#shared/grid/grid';
import { OPEN_BITS, SquareGrid } from '#shared/grid/square/square-grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { RecordingData } from '#shared/recording/recording';

/** Maps a grid to a recording's numbered states. Each state holds two passages, and a cell's first also its mark. */
export interface RecordedGrid {
  readonly shape: Pick<RecordingData, 'width' | 'height' | 'build' | 'scale' | 'solid'>;
  /** The passages of every state before the first frame. */
  opening(startsOpen: boolean): Uint8Array;
  /** The number of the state that holds a cell's mark, or 0 if the cell is not recorded. */
  stateOf(cell: Cell): number;
  /** The recorded cell that is shown in place of this one. */
  nearest(cell: Cell): Cell;
  /** Calls `tell` with the passages of each state that contains this side. */
  readSide(cell: Cell, direction: Direction, tell: (state: number, passages: number) => void): void;
}

/** Past a limit on cells, only every n-th row and column is recorded. */
export class RecordedSquareGrid implements RecordedGrid {
  readonly shape: RecordedGrid['shape'];
  /** The recorded cells with no inner walls. It masks the source's passages, to keep the sample's border closed. */
  private readonly sample: SquareGrid;
  private readonly scale: number;

  constructor(
    private readonly source: SquareGrid,
    mostCells: number,
  ) {
    let scale = 1;
    while (Math.ceil(source.width / scale) * Math.ceil(source.height / scale) > mostCells) scale++;
    const [width, height] = [Math.ceil(source.width / scale), Math.ceil(source.height / scale)];
    this.scale = scale;
    this.sample = SquareGrid.walled(width, height);
    this.sample.removeInnerWalls();
    this.shape = { width, height, scale, solid: copyShape(source, this.sample, scale) };
  }

  opening(startsOpen: boolean): Uint8Array {
    return this.sample.cells.map((bits) => (startsOpen ? bits & OPEN_BITS : 0));
  }

  stateOf(cell: Cell): number {
    const { scale, source } = this;
    if (scale === 1) return cell;
    return source.xOf(cell) % scale === 0 && source.yOf(cell) % scale === 0 ? this.nearest(cell) : 0;
  }

  nearest(cell: Cell): Cell {
    const { scale, source } = this;
    return this.sample.cellAt((source.xOf(cell) / scale) | 0, (source.yOf(cell) / scale) | 0);
  }

  readSide(cell: Cell, direction: Direction, tell: (state: number, passages: number) => void): void {
    const owner = this.source.ownerOf(cell, direction);
    const state = this.stateOf(owner);
    if (state) tell(state, this.source.cells[owner] & this.sample.cells[state] & OPEN_BITS);
  }
}

/** These grids are small enough to be recorded in full. */
export class RecordedTiledGrid implements RecordedGrid {
  readonly shape: RecordedGrid['shape'];

  constructor(private readonly source: TiledGrid) {
    const { width, height, build, size } = source;
    const solid = new Uint8Array(size).map((_, cell) => Number(cell > 0 && source.isSolid(cell)));
    this.shape = { width, height, build, scale: 1, solid: solid.includes(1) ? solid : undefined };
  }

  /** No generator of these grids begins with an open room. */
  opening(): Uint8Array {
    const { source } = this;
    const { size, degree } = source;
    return new Uint8Array((size * degree) / 2).map(
      (_, state) => (source.fixedWays(state % size) >> (2 * Math.floor(state / size))) & OPEN_BITS,
    );
  }

  stateOf(cell: Cell): number {
    return cell;
  }

  nearest(cell: Cell): Cell {
    return cell;
  }

  readSide(cell: Cell, direction: Direction, tell: (state: number, passages: number) => void): void {
    const { source } = this;
    const half = (of: Cell, way: Direction): void =>
      tell(of + (way >> 1) * source.size, (source.passages(of) >> (way & ~1)) & OPEN_BITS);
    half(cell, direction);
    half(source.neighbour(cell, direction), source.back(cell, direction));
  }
}

/** Copies the grid's solid cells to the sample. Returns them, or undefined if there are none. */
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
