import { along, type Edge, gapBetween, type Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf, type Grid } from '#shared/grid/grid';
import { DECK, lengthOf, runsEastWest } from './shapes';

export interface FigureSpot extends Spot {
  /** Set while the figure is in a tunnel: the bridge above it. */
  readonly under?: Spot & { readonly runsEastWest: boolean };
}

/** The line of one move, from a cell to its neighbour. A wait and a move on stairs have no edges. */
export class MoveLine {
  readonly edges: readonly Edge[];
  private readonly bridge: FigureSpot['under'];

  constructor(
    private readonly grid: Grid,
    readonly from: Cell,
    readonly to: Cell,
  ) {
    const direction = directionsOf(grid).find((way) => grid.neighbour(from, way) === to);
    this.edges = direction === undefined ? [] : grid.geometry.link(from, direction);
    const tunnel = [from, to].find((cell) => grid.fixtureAt(cell) === 'tunnel');
    this.bridge = tunnel ? { ...grid.geometry.centre(tunnel), runsEastWest: !runsEastWest(grid, tunnel) } : undefined;
  }

  static through(grid: Grid, cells: readonly Cell[]): MoveLine[] {
    return cells.slice(1).map((cell, at) => new MoveLine(grid, cells[at], cell));
  }

  /** The position after that share of the move. On stairs it jumps half-way through. */
  at(share: number): FigureSpot {
    const spot = this.upTo(share).at(-1)?.to ?? this.grid.geometry.centre(share < 0.5 ? this.from : this.to);
    return this.bridge ? { ...spot, under: this.bridge } : spot;
  }

  /** A unit vector, or a zero vector if the move has no edges. */
  headingAt(share: number): Spot {
    if (this.edges.length === 0) return { x: 0, y: 0 };
    const [before, after] = [this.at(share - 0.01), this.at(share + 0.01)];
    const length = gapBetween(before, after);
    return { x: (after.x - before.x) / length, y: (after.y - before.y) / length };
  }

  isHiddenAt(share: number): boolean {
    return this.bridge !== undefined && gapBetween(this.at(share), this.bridge) < DECK.outer;
  }

  /** The line up to that share, without the part that a bridge hides. */
  shownUpTo(share: number): readonly Edge[] {
    if (!this.bridge) return this.upTo(share);
    const leaves = this.grid.fixtureAt(this.from) === 'tunnel';
    const [first, last] = leaves ? [DECK.outer, share] : [0, Math.min(share, 1 - DECK.outer)];
    return first < last ? [{ from: this.at(first), to: this.at(last) }] : [];
  }

  private upTo(share: number): Edge[] {
    const lengths = this.edges.map(lengthOf);
    const passed: Edge[] = [];
    let left = share * lengths.reduce((sum, length) => sum + length, 0);
    for (const [at, edge] of this.edges.entries()) {
      if (left <= lengths[at] || at === lengths.length - 1)
        return [...passed, { ...edge, to: along(edge, left / lengths[at]) }];
      passed.push(edge);
      left -= lengths[at];
    }
    return passed;
  }
}
