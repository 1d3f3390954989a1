import type { EventLog, Mover } from '../game/event-log';
import { type Reach, Sight, USUAL_REACH } from '../game/fog';
import { Run } from '../game/run';
import { type Step, USUAL_PRICES } from '../game/step';
import { type Cell, type Direction, directionsOf, Hazard } from '../grid/grid';
import { cellAfter } from '../grid/route';
import { Maze } from '../maze/maze';
import type { Floor, Rumour } from './plan';
import type { Laws, Relic } from './relics/relic';

const SIGHT_IN_DARK: Reach = { around: 1, along: 2 };
/** Moves before the torch goes out, in which its light sinks. */
const GUTTERING = 15;

/** One floor of an expedition: a run in fog, by torchlight, with no undo and no switches. */
export class FloorRun extends Run {
  declare readonly maze: Maze;
  readonly laws: Laws;
  lastStep: Step | undefined;
  private readonly uncovered: Sight;
  private readonly monsterCells: Cell[] = [];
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
    for (let cell = 0; cell < grid.size; cell++) {
      if (grid.hazardAt(cell) === Hazard.Monster) this.monsterCells.push(cell);
      if (grid.hazardAt(cell) === Hazard.Trap)
        for (const way of directionsOf(grid)) this.trapsBeside.set(grid.neighbour(cell, way), cell);
    }
    this.uncovered = new Sight(maze);
    for (const cell of laws.known) this.uncovered.uncover(cell);
    this.lookAround();
  }

  /** Moves that are still lit. */
  get torch(): number {
    return Math.max(0, this.laws.torch - this.steps);
  }

  /** 1 while the torch burns well, and down to 0 over its last moves. */
  get glow(): number {
    return Math.min(1, this.torch / GUTTERING);
  }

  /** What the last move did to the light, or the dark to the player. */
  get torchNews(): 'guttering' | 'torchOut' | 'toll' | undefined {
    const left = this.laws.torch - this.steps;
    if (left < 0) return tollOf(this.laws, this.steps) > 0 ? 'toll' : undefined;
    return left === 0 ? 'torchOut' : left === GUTTERING - 1 ? 'guttering' : undefined;
  }

  get dangers(): { readonly monster: number; readonly trap: number; readonly patrol: number } {
    const trap = new Set(this.trapsBeside.values()).size;
    return { monster: this.monsterCells.length, trap, patrol: this.maze.pieces.patrols.length };
  }

  /** Those that were seen, of traps that have not sprung. */
  get cracks(): Cell[] {
    return [...this.trapsBeside.keys()].filter((cell) => !this.maze.grid.isSolid(cell) && this.showsCracks(cell));
  }

  get reach(): Reach {
    return this.torch > 0 ? this.laws.sightInLight : this.laws.sightInDark;
  }

  get gems(): number {
    return this.maze.pieces.gems.filter((cell) => !this.pickupAt(cell)).length;
  }

  /** Until the key itself has been seen. */
  get rumour(): Rumour | undefined {
    return this.sight?.covers(this.maze.pieces.keys[0]) ? this.floor.rumour : undefined;
  }

  override get sight(): Sight | undefined {
    return this.status === 'playing' ? this.uncovered : undefined;
  }

  override get sightings(): number {
    const dangers = [...this.monsterCells, ...this.maze.pieces.patrols.map(([first]) => first)];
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

  /** Whether the cracks that were seen allow a trap there: all its neighbours that were seen have them. */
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
    if (!taken) return undefined;
    this.lastStep = taken;
    this.lookAround();
    return taken;
  }

  override signal(): boolean {
    return false;
  }

  private lookAround(): void {
    const { uncovered } = this;
    uncovered.lookFrom(this.cell, this.reach);
    // So a patrol never comes out of the fog, and a look ahead at one gives nothing away.
    for (const path of this.maze.pieces.patrols)
      if (path.some((cell) => !uncovered.covers(cell))) for (const cell of path) uncovered.uncover(cell);
  }
}

function usualLaws({ torch, movesPerToll }: Floor): Laws {
  const sight = { sightInLight: USUAL_REACH, sightInDark: SIGHT_IN_DARK };
  return { ...USUAL_PRICES, ...sight, torch, movesPerToll, known: [] };
}

/** Of a floor's move with that number, from 1. */
function tollOf({ torch, movesPerToll }: Laws, move: number): number {
  const inDark = move - torch;
  return inDark > 0 && inDark % movesPerToll === 0 ? 1 : 0;
}
