import { type Cell, directionsOf, type Grid, Hazard, isCrossing, pointValues } from '../grid/grid';
import { UserError } from '../text/user-error';

export const FULL_HEALTH = 100;
export const PICKUPS = ['key', 'potion', 'gem'] as const;
export type Pickup = (typeof PICKUPS)[number];

/** Of each kind of pickup, of patrols, and of the cells of one patrol's path. */
export const MOST_PIECES = { pickups: 1000, patrols: 100, path: 1000 } as const;

/** What a maze holds besides walls, monsters and traps, as plain data. */
export interface PiecesData {
  /** To start with. */
  readonly health?: number;
  readonly keys?: readonly Cell[];
  readonly potions?: readonly Cell[];
  readonly gems?: readonly Cell[];
  /** Each is a path, which its patrol walks to the end and back for ever. */
  readonly patrols?: readonly (readonly Cell[])[];
  readonly trapsVisible?: boolean;
}

export class Pieces implements Required<PiecesData> {
  static readonly NONE = new Pieces({});
  readonly health: number;
  readonly keys: readonly Cell[];
  readonly potions: readonly Cell[];
  readonly gems: readonly Cell[];
  readonly patrols: readonly (readonly Cell[])[];
  readonly trapsVisible: boolean;
  private readonly pickups = new Map<Cell, Pickup>();

  constructor({ health = FULL_HEALTH, keys = [], potions = [], gems = [], patrols = [], trapsVisible }: PiecesData) {
    this.health = health;
    this.keys = keys;
    this.potions = potions;
    this.gems = gems;
    this.patrols = patrols;
    this.trapsVisible = trapsVisible ?? false;
    for (const kind of PICKUPS) for (const cell of this[`${kind}s`]) this.pickups.set(cell, kind);
  }

  /** Throws unless they fit the maze, with a message that names the piece and its place. */
  static checked(data: PiecesData, grid: Grid, start: Cell, exits: readonly Cell[]): Pieces {
    const { health = FULL_HEALTH, patrols = [] } = data;
    if (!Number.isInteger(health) || health < 1 || health > FULL_HEALTH)
      throw new UserError('pieces.health', { health });
    const taken = new Set<Cell>();
    const ends = new Set([start, ...exits]);
    for (const kind of PICKUPS) {
      const cells = data[`${kind}s`] ?? [];
      checkCount(`${kind}s`, cells.length, MOST_PIECES.pickups);
      for (const cell of cells) {
        const place = { field: `${kind}s`, ...pointValues(grid.pointOf(cell)) };
        if (!grid.isFloor(cell)) throw new UserError('pieces.notOnFloor', place);
        if (isCrossing(grid, cell)) throw new UserError('grid.inCrossing', place);
        if (ends.has(cell)) throw new UserError('pieces.onEnd', place);
        if (taken.has(cell) || grid.hazardAt(cell) !== Hazard.None) throw new UserError('pieces.crowded', place);
        taken.add(cell);
      }
    }
    checkCount('patrols', patrols.length, MOST_PIECES.patrols);
    for (const [at, path] of patrols.entries()) checkPatrol(grid, path, at + 1);
    return new Pieces(data);
  }

  /** Only what differs from a plain maze, in one order, so that equal pieces hash alike. Undefined if that is nothing. */
  get data(): PiecesData | undefined {
    const sorted = (cells: readonly Cell[]): Cell[] | undefined =>
      cells.length > 0 ? cells.toSorted((a, b) => a - b) : undefined;
    const fields = Object.entries({
      health: this.health === FULL_HEALTH ? undefined : this.health,
      keys: sorted(this.keys),
      potions: sorted(this.potions),
      gems: sorted(this.gems),
      patrols: this.patrols.length > 0 ? this.patrols : undefined,
      trapsVisible: this.trapsVisible || undefined,
    }).filter(([, value]) => value !== undefined);
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  }

  /** Whether the best way on depends on more than a cell and the health. */
  get shapeTheRoute(): boolean {
    return this.keys.length + this.potions.length + this.patrols.length > 0;
  }

  pickupAt(cell: Cell): Pickup | undefined {
    return this.pickups.size > 0 ? this.pickups.get(cell) : undefined;
  }

  /** Without the pickups in those cells. */
  without(cells: readonly Cell[]): Pieces {
    const left = (all: readonly Cell[]): Cell[] => all.filter((cell) => !cells.includes(cell));
    return this.with({ keys: left(this.keys), potions: left(this.potions), gems: left(this.gems) });
  }

  with(changes: PiecesData): Pieces {
    const { health, keys, potions, gems, patrols, trapsVisible } = this;
    return new Pieces({ health, keys, potions, gems, patrols, trapsVisible, ...changes });
  }
}

/** After how many moves a patrol is back where it began. */
export function periodOf(path: readonly Cell[]): number {
  return 2 * (path.length - 1);
}

/** Where a patrol stands after that many moves of the player. */
export function patrolAfter(path: readonly Cell[], moves: number): Cell {
  const period = periodOf(path);
  const phase = moves % period;
  return path[Math.min(phase, period - phase)];
}

function checkCount(field: string, count: number, limit: number): void {
  if (count > limit) throw new UserError('pieces.tooMany', { field, found: count, limit });
}

function checkPatrol(grid: Grid, path: readonly Cell[], number: number): void {
  if (path.length < 2 || path.length > MOST_PIECES.path)
    throw new UserError('pieces.pathLength', { number, limit: MOST_PIECES.path });
  for (const [at, cell] of path.entries()) {
    const place = pointValues(grid.pointOf(cell));
    if (!grid.isFloor(cell)) throw new UserError('pieces.notOnFloor', { field: 'patrols', ...place });
    if (isCrossing(grid, cell)) throw new UserError('grid.inCrossing', { field: 'patrols', ...place });
    const leadsBack = (way: number): boolean =>
      Boolean(grid.passages(cell) & (1 << way)) && grid.neighbour(cell, way) === path[at - 1];
    if (at > 0 && !directionsOf(grid).some(leadsBack)) throw new UserError('pieces.pathBroken', { number, ...place });
  }
}
