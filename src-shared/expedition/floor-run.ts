import type { EventLog, Mover } from '../game/event-log';
import { Sight, type SightRange, USUAL_SIGHT } from '../game/fog';
import { Run } from '../game/run';
import { type Step, USUAL_PRICES } from '../game/step';
import { type Cell, type Direction, directionsOf, Hazard } from '../grid/grid';
import { cellAfter } from '../grid/route';
import { Maze } from '../maze/maze';
import { GEM } from '../pieces/gem';
import { PATROL } from '../pieces/patrol';
import type { Floor, Rumour } from './plan';
import type { Laws, Relic } from './relics/relic';

const SIGHT_IN_DARK: SightRange = { around: 1, along: 2 };
/** The light fades during this many moves before the torch goes out. */
const FADING_MOVES = 15;

/** One floor of an expedition: a run in fog, by torchlight, with no undo and no switches. */
export class FloorRun extends Run {
  declare readonly maze: Maze;
  readonly laws: Laws;
  protected readonly uncovered: Sight;
  private readonly monsterCells: readonly Cell[];
  /** Traps lie so far apart that no cell is next to two. */
  private readonly trapsBeside = new Map<Cell, Cell>();

  constructor(
    readonly floor: Floor,
    health: number,
    relics: readonly Relic[],
    log: EventLog,
  ) {
    const maze = Maze.from({ ...floor.maze, pieces: { ...floor.maze.pieces, health } });
    let laws = usualLaws(floor);
    for (const relic of relics) laws = { ...laws, ...relic.amend(laws, maze) };
    super(maze, 'adventure', { ...laws, move: (before) => tollOf(laws, before.moves + 1) }, log);
    this.laws = laws;
    const { grid } = maze;
    this.monsterCells = grid.cellsWith(Hazard.Monster);
    for (const trap of grid.cellsWith(Hazard.Trap))
      for (const way of directionsOf(grid)) this.trapsBeside.set(grid.neighbour(trap, way), trap);
    this.uncovered = new Sight(maze);
    for (const cell of laws.known) this.uncovered.uncover(cell);
    this.lookAround();
  }

  /** How many more moves the torch lights. */
  get torch(): number {
    return Math.max(0, this.laws.torch - this.steps);
  }

  /** 1 while the torch burns well, and down to 0 over its last moves. */
  get glow(): number {
    return Math.min(1, this.torch / FADING_MOVES);
  }

  /** What the last move caused: the light began to fade, it went out, or the dark cost health. */
  get torchNews(): 'guttering' | 'torchOut' | 'toll' | undefined {
    const left = this.laws.torch - this.steps;
    if (left < 0) return tollOf(this.laws, this.steps) > 0 ? 'toll' : undefined;
    return left === 0 ? 'torchOut' : left === FADING_MOVES - 1 ? 'guttering' : undefined;
  }

  /** The cells in which the player has seen cracks, next to traps that have not sprung. */
  get cracks(): Cell[] {
    return [...this.trapsBeside.keys()].filter((cell) => !this.maze.grid.isSolid(cell) && this.showsCracks(cell));
  }

  get reach(): SightRange {
    return this.torch > 0 ? this.laws.sightInLight : this.laws.sightInDark;
  }

  get gems(): number {
    return this.maze.pieces.of(GEM).filter((cell) => !this.pickupAt(cell)).length;
  }

  /** Undefined once the key itself has been seen. */
  get rumour(): Rumour | undefined {
    return this.sight?.covers(this.maze.pieces.keys[0]) ? this.floor.rumour : undefined;
  }

  override get sight(): Sight | undefined {
    return this.status === 'playing' ? this.uncovered : undefined;
  }

  override get sightings(): number {
    const dangers = [...this.monsterCells, ...this.maze.pieces.of(PATROL).map(([first]) => first)];
    return dangers.filter((cell) => !this.uncovered.covers(cell)).length;
  }

  override get canUndo(): boolean {
    return false;
  }

  /** Whether the player has seen the cell, and a hidden trap lies next to it, behind a wall or not. */
  showsCracks(cell: Cell): boolean {
    const trap = this.trapsBeside.get(cell);
    return trap !== undefined && !this.sight?.covers(cell) && !this.position.spent.includes(trap);
  }

  /** Whether a trap could be in a cell: some of its neighbours have been seen, and all of those have cracks. */
  mayHoldTrap(cell: Cell): boolean {
    const { grid } = this.maze;
    let cracks = 0;
    for (const way of directionsOf(grid)) {
      const next = grid.neighbour(cell, way);
      if (grid.isSolid(next) || this.uncovered.covers(next)) continue;
      if (!this.showsCracks(next)) return false;
      cracks++;
    }
    return cracks > 0;
  }

  override suspects(direction: Direction): boolean {
    return this.mayHoldTrap(cellAfter(this.maze.grid, this.cell, direction));
  }

  override step(direction: Direction, mover: Mover, time: number): Step | undefined {
    const taken = super.step(direction, mover, time);
    if (taken) this.lookAround();
    return taken;
  }

  override signal(): boolean {
    return false;
  }

  protected lookAround(): void {
    const { uncovered } = this;
    uncovered.lookFrom(this.cell, this.reach, this.position.opened);
    // Seeing part of a patrol's path uncovers all of it, so that no patrol can come out of the fog.
    for (const path of this.maze.pieces.of(PATROL))
      if (path.some((cell) => !uncovered.covers(cell))) for (const cell of path) uncovered.uncover(cell);
  }
}

function usualLaws({ torch, movesPerToll }: Floor): Laws {
  const sight = { sightInLight: USUAL_SIGHT, sightInDark: SIGHT_IN_DARK };
  return { ...USUAL_PRICES, ...sight, torch, movesPerToll, known: [] };
}

/** The health that the dark costs on a move. Moves count from 1 on each floor. */
function tollOf({ torch, movesPerToll }: Laws, move: number): number {
  const inDark = move - torch;
  return inDark > 0 && inDark % movesPerToll === 0 ? 1 : 0;
}
