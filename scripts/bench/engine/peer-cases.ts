import { createRequire } from 'node:module';
import { join } from 'node:path';
import { makeMaze } from '#main/engine/making/make-maze';
import { EAST_OPEN, SOUTH_OPEN } from '#shared/grid/square/square-grid';
import { type Case, type Cases, type Counts, SIDE } from './case';
import { PLAIN } from './our-cases';

// The peers may not be installed, so the little that is used of each is declared here.
interface Sbj42 {
  generate(width: number, height: number, options: object): unknown;
}
interface Rot {
  Map: { EllerMaze: new (width: number, height: number) => { create(put: (...tile: Tile) => void): void } };
  Path: {
    Dijkstra: new (
      x: number,
      y: number,
      passable: (x: number, y: number) => boolean,
      options: { topology: 4 },
    ) => { compute(x: number, y: number, visit: () => void): void };
  };
}
interface EasyStar {
  js: new () => {
    setGrid(tiles: number[][]): void;
    setAcceptableTiles(tiles: number[]): void;
    enableSync(): void;
    findPath(...query: [...Ends, found: (path: unknown[] | null) => void]): void;
    calculate(): void;
  };
}
type Finder = 'AStarFinder' | 'BreadthFirstFinder';
interface Pathfinding extends Record<Finder, new () => { findPath(...query: [...Ends, grid: object]): unknown[] }> {
  Grid: new (tiles: number[][]) => object;
}
type Ends = [fromX: number, fromY: number, toX: number, toY: number];
type Tile = [x: number, y: number, value: number];

const TILES = 2 * SIDE + 1;
const LAST = TILES - 2;
const FLOOR = 0;

export function peerCases(folder: string): Cases {
  const load = createRequire(join(folder, 'package.json'));
  return {
    '@sbj42/maze-generator': () => sbj42(load('@sbj42/maze-generator')),
    'rot-js Eller': () => rotEller(load('rot-js')),
    'rot-js Dijkstra': () => rotDijkstra(load('rot-js')),
    easystarjs: () => easyStar(load('easystarjs')),
    'pathfinding A*': () => pathfinding(load('pathfinding'), 'AStarFinder'),
    'pathfinding breadth-first': () => pathfinding(load('pathfinding'), 'BreadthFirstFinder'),
  };
}

function sbj42(peer: Sbj42): Case {
  return () => () => void peer.generate(SIDE, SIDE, { generator: '@sbj42/maze-generator-backtrack' });
}

function rotEller(peer: Rot): Case {
  return () => () => {
    const tiles = new Uint8Array(TILES * TILES);
    new peer.Map.EllerMaze(TILES, TILES).create((x, y, value) => {
      tiles[y * TILES + x] = value;
    });
    return undefined;
  };
}

function rotDijkstra(peer: Rot): Case {
  const tiles = plainTiles();
  return () => () => {
    let length = 0;
    // It searches outwards from the tile that it is built with.
    new peer.Path.Dijkstra(1, 1, (x, y) => tiles[y][x] === FLOOR, { topology: 4 }).compute(LAST, LAST, () => length++);
    return countsOf(length);
  };
}

function easyStar(peer: EasyStar): Case {
  const finder = new peer.js();
  finder.setGrid(plainTiles());
  finder.setAcceptableTiles([FLOOR]);
  finder.enableSync();
  return () => () => {
    let length = 0;
    finder.findPath(1, 1, LAST, LAST, (path) => {
      length = path?.length ?? 0;
    });
    finder.calculate();
    return countsOf(length);
  };
}

function pathfinding(peer: Pathfinding, finder: Finder): Case {
  const tiles = plainTiles();
  return () => {
    // A search modifies its grid, so each run needs a new one.
    const grid = new peer.Grid(tiles);
    return () => countsOf(new peer[finder]().findPath(1, 1, LAST, LAST, grid).length);
  };
}

/** Our maze as the peers need it, with a tile for each wall as well as each cell. */
function plainTiles(): number[][] {
  const { grid } = makeMaze(PLAIN);
  const tiles = Array.from({ length: TILES }, () => new Array<number>(TILES).fill(1));
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const bits = grid.cells[grid.cellOf([x, y]) as number];
      tiles[2 * y + 1][2 * x + 1] = FLOOR;
      if (bits & EAST_OPEN) tiles[2 * y + 1][2 * x + 2] = FLOOR;
      if (bits & SOUTH_OPEN) tiles[2 * y + 2][2 * x + 1] = FLOOR;
    }
  }
  return tiles;
}

function countsOf(tilesOnPath: number): Counts {
  return { steps: (tilesOnPath - 1) / 2 };
}
