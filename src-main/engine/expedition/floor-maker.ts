import type { Floor, Rumour } from '#shared/expedition/plan';
import { RELICS } from '#shared/expedition/relics/registry';
import { startOf } from '#shared/game/step';
import type { GridKind } from '#shared/grid/build';
import { type Cell, countDirections, directionsOf, Hazard, Side } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { Maze, type MazeGrid } from '#shared/maze/maze';
import type { PiecesData } from '#shared/pieces/pieces';
import { makeMaze } from '../making/make-maze';
import type { Random } from '../random/random';
import { SEEN } from '../search/flags';
import { StateSearch } from '../search/state-search';
import { Wave } from '../search/wave';

export interface Blueprint extends Pick<Floor, 'place' | 'movesPerToll'> {
  readonly width: number;
  readonly height: number;
  readonly grid?: GridKind;
  readonly generator: string;
  readonly weakWallPercent: number;
  readonly chambers: number;
  readonly gems: number;
  readonly potions: number;
  /** Each is a potion and two more gems, behind one more monster. */
  readonly hoards: number;
  readonly monsters: number;
  readonly traps: number;
  readonly patrols: number;
  /** Of the moves of the safe way. */
  readonly torchPercent: number;
}

export interface MadeFloor {
  readonly floor: Floor;
  /** It fetches the key and leaves by torchlight, unhurt. So the floor can be won with any health. */
  readonly route: Route;
}

/** A part of a floor that was built by hand. */
export interface Room {
  /** Nothing else is put on these. */
  readonly cells: readonly Cell[];
  readonly pieces: PiecesData;
  readonly start?: Cell;
  readonly exit?: Cell;
  readonly key?: Cell;
}

const NO_ROOM: Room = { cells: [], pieces: {} };
const LOOPS_PERCENT = 25;
const HOARD = 3;
/** So far apart, no trap lies under cracks, and the cracks of two never meet in one cell. */
const BETWEEN_TRAPS = 3;
/** Nothing hurts this near the start. */
const SAFE_AT_START = 3;
/** How much longer all hazards together may make the safe way. */
const MOST_DETOUR = 1.3;

/** The wares' indices in a random order. Call it after every other draw, so that adding a ware changes no floor. */
export function shuffledWares(wares: readonly unknown[], random: Random): number[] {
  const luck = wares.map(() => random.bits());
  return [...luck.keys()].sort((a, b) => luck[a] - luck[b]);
}

/** Carves one floor and places its pieces. An instance can be used only once. */
export class FloorMaker {
  private readonly grid: MazeGrid;
  /** Every cell, in a random order. */
  private readonly cells: readonly Cell[];
  private readonly taken = new Set<Cell>();
  private readonly hazards: Cell[] = [];
  private readonly room: Room;
  private readonly start: Cell;
  private readonly exit: Cell;
  private readonly key: Cell;
  private readonly longestSafeWay: number;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly random: Random,
    buildRoom: (grid: MazeGrid) => Room = () => NO_ROOM,
  ) {
    const { width, height, grid: kind, generator, chambers, weakWallPercent } = blueprint;
    const hazards = { monsters: 0, traps: 0, weakWallPercent };
    const { grid } = makeMaze({
      generator,
      seed: random.seed(),
      width,
      height,
      grid: kind,
      loops: LOOPS_PERCENT,
      hazards,
    });
    this.grid = grid;
    this.cells = random.shuffled(
      Array.from({ length: grid.size }, (_, cell) => cell).filter((cell) => grid.isFloor(cell)),
    );
    for (const middle of this.cells.slice(0, chambers)) this.openChamber(middle);
    this.room = buildRoom(grid);
    for (const cell of this.room.cells) this.taken.add(cell);
    this.hazards.push(...grid.cellsWith(Hazard.Monster));
    // Two fifths of the way from corner to corner. Other grids have shorter ways across.
    const reach = (width + height) * (kind ? 0.3 : 0.4);
    const apart = (a: Cell, b: Cell): number => Math.min(grid.distance(a, b), reach);
    this.start = this.room.start ?? this.takeBest(() => 0);
    this.exit = this.room.exit ?? this.takeBest((cell) => apart(cell, this.start));
    this.key =
      this.room.key ??
      this.takeBest(
        (cell) => Math.min(apart(cell, this.start), apart(cell, this.exit)) + (this.isDeadEnd(cell) ? 3 : 0),
      );
    this.longestSafeWay = this.safeWay().length * MOST_DETOUR;
  }

  make(): MadeFloor {
    const { blueprint, random } = this;
    const { place, movesPerToll } = blueprint;
    const hoards = Array.from({ length: blueprint.hoards }, () => this.buryHoard());
    const loot = this.hideLoot();
    for (const hoard of hoards) {
      loot.potions.push(...hoard.slice(0, 1));
      loot.gems.push(...hoard.slice(1));
    }
    for (let left = blueprint.monsters; left > 0; left--) this.obstruct(Hazard.Monster, left % 2 === 0);
    for (let left = blueprint.traps; left > 0; left--) this.obstruct(Hazard.Trap, left % 2 === 0);
    const { patrols, route } = this.addPatrols();
    const { gems = [], ...ofRoom } = this.room.pieces;
    const maze = this.mazeWith({ ...ofRoom, ...loot, gems: [...loot.gems, ...gems], patrols }).data;
    const torch = Math.ceil((route.steps * blueprint.torchPercent) / 100);
    const rumour = this.rumour();
    const wares = shuffledWares(RELICS, random);
    return { floor: { maze, place, movesPerToll, torch, rumour, wares }, route };
  }

  private openChamber(middle: Cell): void {
    const { grid } = this;
    const around = this.cells.filter((cell) => this.gap(cell, middle) < 1.5);
    for (const cell of around)
      for (const way of directionsOf(grid))
        if (around.includes(grid.neighbour(cell, way))) grid.setSide(cell, way, Side.Passage);
  }

  /** In dead ends: in sight of the way or just out of it, and spread along it. */
  private hideLoot(): { gems: Cell[]; potions: Cell[] } {
    const { gems, potions } = this.blueprint;
    const places: Cell[] = [];
    const way = this.safeWay();
    const isNear = (cell: Cell): boolean => way.some((passed) => this.grid.distance(cell, passed) <= 4);
    const isAlone = (cell: Cell): boolean =>
      [this.start, ...places].every((other) => this.grid.distance(cell, other) > 3);
    while (places.length < gems + potions)
      places.push(
        this.takeBest((cell) => (this.isDeadEnd(cell) ? 4 + 2 * Number(isAlone(cell)) + Number(isNear(cell)) : 0)),
      );
    return { potions: places.slice(0, potions), gems: places.slice(potions) };
  }

  /** Its cells: the end of a blind alley, with strong walls and a monster at its mouth. None if there is no such alley. */
  private buryHoard(): Cell[] {
    const { grid } = this;
    const way = this.safeWay();
    const fromWay = (end: Cell): number => Math.max(HOARD, Math.min(...way.map((cell) => grid.distance(cell, end))));
    // One that nobody sees tempts nobody.
    const ends = this.cells.filter((cell) => this.isDeadEnd(cell)).map((end) => [end, fromWay(end)]);
    for (const [end] of ends.sort((a, b) => a[1] - b[1])) {
      const alley = [end];
      for (let onward = this.beyond(end); onward.length === 1 && alley.length <= HOARD; ) {
        alley.push(onward[0]);
        onward = this.beyond(onward[0]).filter((cell) => !alley.includes(cell));
      }
      if (alley.length <= HOARD || alley.some((cell) => this.taken.has(cell))) continue;
      if (!this.tryHazard(alley.pop() as Cell, Hazard.Monster)) continue;
      for (const cell of alley) {
        this.taken.add(cell);
        for (const way of directionsOf(grid))
          if (grid.side(cell, way) === Side.Weak) grid.setSide(cell, way, Side.Strong);
      }
      return alley;
    }
    return [];
  }

  /** On the safe way as it is now, so that there is something to weigh, or else anywhere. */
  private obstruct(hazard: Hazard, inTheWay: boolean): void {
    const places = [...(inTheWay ? this.random.shuffled(this.safeWay()).slice(0, 12) : []), ...this.cells];
    places.some((cell) => !this.isDeadEnd(cell) && this.tryHazard(cell, hazard));
  }

  /** Places it only if a safe way remains. */
  private tryHazard(cell: Cell, hazard: Hazard): boolean {
    const { grid, hazards } = this;
    const room = hazard === Hazard.Trap ? BETWEEN_TRAPS : 2;
    const isCrowded = hazards.some((other) => grid.distance(cell, other) < room);
    if (this.taken.has(cell) || isCrowded || grid.distance(cell, this.start) < SAFE_AT_START) return false;
    const { length } = this.safeWay([...hazards, cell]);
    if (length === 0 || length > this.longestSafeWay) return false;
    hazards.push(cell);
    this.taken.add(cell);
    grid.setHazard(cell, hazard);
    return true;
  }

  /** Each begins at a junction on the way, where there is room to let it pass. One that cannot be passed is left out. */
  private addPatrols(): { patrols: Cell[][]; route: Route } {
    const patrols: Cell[][] = [];
    const isFree = (cell: Cell): boolean =>
      !this.taken.has(cell) && this.grid.distance(cell, this.start) > SAFE_AT_START;
    for (const first of this.random.shuffled(this.safeWay())) {
      if (patrols.length === this.blueprint.patrols) break;
      const path = isFree(first) && this.beyond(first).length > 2 ? [first] : [];
      for (let left = 3; left > 0 && path.length > 0; left--) {
        const free = this.beyond(path[path.length - 1]).filter((cell) => isFree(cell) && !path.includes(cell));
        path.push(...this.random.shuffled(free).slice(0, 1));
      }
      if (path.length < 4) continue;
      patrols.push(path);
      for (const cell of path) this.taken.add(cell);
    }
    for (; ; patrols.pop()) {
      const maze = this.mazeWith({ patrols, health: 1 });
      const { route } = new StateSearch({ maze, rules: 'adventure', monsters: true }, startOf(maze)).solve();
      if (route) return { patrols, route };
    }
  }

  private rumour(): Rumour {
    const { grid, key } = this;
    const radius = 1 + Math.round(this.blueprint.width / 4.4);
    const middle = this.cells.find((cell) => this.gap(cell, key) < radius - 0.5) ?? key;
    return { ...grid.geometry.centre(middle), radius };
  }

  /** The cells of the shortest way to the key and on to the exit, round walls and hazards. None if there is no such way. */
  private safeWay(hazards: readonly Cell[] = this.hazards): Cell[] {
    const { grid } = this;
    const wave = new Wave(grid);
    for (const cell of hazards) wave.flags[cell] = SEEN;
    wave.spread([this.key]);
    const [there, onward] = [this.start, this.exit].map((end) => wave.routeToSource(end)?.cellsOn(grid));
    return there && onward ? [...there, ...onward] : [];
  }

  private mazeWith(pieces: PiecesData): Maze {
    return Maze.of(this.grid, { start: this.start, exits: [this.exit], pieces: { ...pieces, keys: [this.key] } });
  }

  /** Any of the free cells with the highest mark. */
  private takeBest(mark: (cell: Cell) => number): Cell {
    const free = this.cells.filter((cell) => !this.taken.has(cell));
    const marks = free.map(mark);
    const highest = Math.max(...marks);
    const best = free.filter((_, at) => marks[at] === highest);
    const cell = best[this.random.below(best.length)];
    this.taken.add(cell);
    return cell;
  }

  private beyond(cell: Cell): Cell[] {
    const { grid } = this;
    return directionsOf(grid).flatMap((way) => (grid.passages(cell) & (1 << way) ? grid.neighbour(cell, way) : []));
  }

  private isDeadEnd(cell: Cell): boolean {
    return countDirections(this.grid.passages(cell)) === 1;
  }

  /** As the crow flies. A square root is rounded alike everywhere, which `Math.hypot` need not be. */
  private gap(a: Cell, b: Cell): number {
    const [from, to] = [a, b].map((cell) => this.grid.geometry.centre(cell));
    return Math.sqrt((from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y));
  }
}
