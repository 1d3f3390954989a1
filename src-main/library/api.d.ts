/* The package's public API. The build ships this file as its types, so it imports nothing. */

/** Makes the maze that the console makes from the same flags. */
export function generate(options: GenerateOptions): Maze;

/** Returns the same fields as `mazewright solve --json`. */
export function solve(maze: Maze, options: SolveOptions & { path: true }): (Route & { path: CellId[] }) | NoRoute;
export function solve(maze: Maze, options?: SolveOptions): Route | NoRoute;

/** Returns the same figures as `mazewright info --json`. */
export function analyse(maze: Maze): Analysis;

/** Starts a game under Mazewright's rules. It never changes the maze. */
export function play(maze: Maze, options?: PlayOptions): Game;

/** Returns the content of a file in that format. Browsers support `svg`, `maze`, `text`, `graph` and `tiled`. */
export function write(maze: Maze, format: TextFormat, options?: WriteOptions): Promise<string>;
export function write(maze: Maze, format: BinaryFormat, options?: WriteOptions): Promise<Uint8Array>;
export function write(maze: Maze, format: string, options?: WriteOptions): Promise<string | Uint8Array>;

/** Takes a file's content, not its path, in any format that the console reads. Node only. */
export function read(content: string | Uint8Array | ArrayBuffer, options?: ReadOptions): Promise<Maze>;

/** Makes the maze of `--shape`, `--shade` or `--reveal` from the content of a picture file. Node only. */
export function fromPicture(content: string | Uint8Array | ArrayBuffer, options: PictureOptions): Promise<Maze>;

/** Thrown for all bad input. The message is meant for people, and its wording may change. */
export class MazeError extends Error {
  private constructor();
  readonly name: 'MazeError';
  /** `needs-answer` means that the file is ambiguous. The message names the options of `read` that resolve it. */
  readonly code: 'bad-argument' | 'cannot-read' | 'cannot-write' | 'needs-answer';
}

/** A cell's number within its maze, as in `--format graph`. The numbers have gaps. */
export type CellId = number;
/** A column, a row and any floor, each from 0. A round maze's rows are its rings, from the rim. */
export type Point = readonly [x: number, y: number, floor?: number];
/** A place in a picture as it is shown, from its top-left corner. */
export type Pixel = readonly [x: number, y: number];
export type GridKind = 'square' | 'hex' | 'triangle' | 'polar';
export type Difficulty = 'easy' | 'medium' | 'hard';
export type TextFormat =
  'maze' | 'svg' | 'text' | 'ascii' | 'tiles' | 'csv' | 'micromouse' | 'graph' | 'message' | 'tiled' | 'html';
export type BinaryFormat = 'png' | 'pdf' | 'maz' | 'outline' | 'tileset';

/** A place in the drawing of one floor, from its top-left corner. Neighbouring cells lie about 1 apart. */
export interface Spot {
  x: number;
  y: number;
}

export interface Maze {
  readonly grid: GridKind;
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  /** Undefined for a maze that was read from a file which does not say. */
  readonly seed: string | undefined;
  /** The player's health at the start. */
  readonly health: number;
  readonly start: CellId;
  readonly exits: readonly CellId[];
  readonly monsters: readonly CellId[];
  readonly traps: readonly CellId[];
  readonly keys: readonly CellId[];
  readonly potions: readonly CellId[];
  readonly gems: readonly CellId[];
  /** Each is a path, which its patrol walks to the end and back. */
  readonly patrols: readonly (readonly CellId[])[];
  /** They move in this order. */
  readonly hunters: readonly CellId[];
  readonly boulders: readonly CellId[];
  readonly plates: readonly CellId[];
  /** Each is the two cells between which it stands. */
  readonly gates: readonly (readonly CellId[])[];
  /** Every cell that is not solid. */
  cells(): Cell[];
  /** Throws if there is no such cell, or it is solid. */
  cell(place: CellId | Point): Cell;
  /** The cells that a passage or stairs lead to. */
  neighbours(place: CellId | Point): CellId[];
  /** Each wall once, the border included. */
  walls(): Wall[];
  /** Rows of tiles: 0 floor, 1 wall, 2 weak wall. For square cells without crossings. */
  tiles(options?: TileOptions): number[][];
}

export interface Cell {
  id: CellId;
  x: number;
  y: number;
  floor: number;
  centre: Spot;
  /** Whether it is the tunnel under a bridge, with which it shares its place. */
  under: boolean;
}

export interface Wall {
  /** The two cells that it separates, or just one at the border or beside a solid cell. */
  cells: CellId[];
  weak: boolean;
  floor: number;
  from: Spot;
  to: Spot;
  /** For a curved wall, the centre of its arc. The arc is less than half a circle. */
  round?: Spot;
}

export interface TileOptions {
  /** The width of a corridor in tiles, from 1 (the default) to 64. A wall is one tile thick. */
  corridor?: number;
  /** From 0. */
  floor?: number;
}

export interface GenerateOptions {
  width?: number;
  height?: number;
  /** The rings of a round maze, in place of a width and a height. */
  radius?: number;
  /** A level of the game, as 4 or `'F4'`, in place of a size and a generator. */
  level?: number | string;
  /** A fresh one by default. 42 and `'42'` are the same seed. */
  seed?: string | number;
  /** `backtracker` by default. `mazewright generate --help` lists them, with their options. */
  generator?: string;
  options?: Readonly<Record<string, string | number>>;
  grid?: GridKind;
  floors?: number;
  /** In percent of the places with room for a crossing. */
  weave?: number;
  /** In percent of the dead ends. */
  loops?: number;
  exit?: 'corner' | 'edge' | 'farthest';
  /** A built-in outline, such as `heart`. */
  mask?: string;
  /** A word as the outline. */
  text?: string;
  hazards?: 'few' | 'many';
  /** Searches for a seed, loops and exit with this difficulty, or takes the nearest. `analyse` shows the result. */
  difficulty?: Difficulty;
  /**
   * A puzzle, in place of every other option: a number of the campaign, a day as `'2027-01-31'`, or a code such as
   * `'hunters-k3f9'`. Finding a daily or endless one can take seconds. Node only.
   */
  puzzle?: number | string;
}

export interface SolveOptions {
  /** Only `optimal` considers health, hazards and pieces. It is the default wherever `bfs` could lose the game. */
  solver?: string;
  from?: CellId | Point;
  to?: CellId | Point;
  health?: number;
  /** `false` takes monsters, patrols and hunters away. */
  monsters?: boolean;
  /** `true` adds `path` to the answer. */
  path?: boolean;
}

export interface Route {
  solver: string;
  found: true;
  visited: number;
  steps: number;
  /** One of `N E S W` for each step, and `.` for a wait. On one floor of squares only. */
  moves?: string;
  /** Both ends included. A wait repeats a cell. */
  path?: CellId[];
  /** The route on the picture, for a maze that was read from one. */
  line?: Pixel[];
  /** The health left at the end. Only `optimal` reports it. */
  health?: number;
  /** The route can be survived, but may not be the best. */
  approximate?: true;
}

export interface NoRoute {
  solver: string;
  found: false;
  visited: number;
  /** There is a route, but not one that this solver finds or survives. */
  gaveUp?: true;
}

export interface Analysis {
  grid: GridKind;
  width: number;
  height: number;
  floors: number;
  cells: number;
  deadEnds: number;
  junctions: number;
  loops: number;
  stairs: number;
  crossings: number;
  /** These three are absent if no exit can be reached. */
  solutionLength?: number;
  decisions?: number;
  difficulty?: { score: number; band: Difficulty };
  health: number;
  monsters: number;
  traps: number;
  keys: number;
  potions: number;
  gems: number;
  patrols: number;
  hunters: number;
  boulders: number;
  plates: number;
  gates: number;
}

export interface PlayOptions {
  /** In `adventure`, the default, walls and hazards cost health. In `classic`, walls are walls and nothing hurts. */
  rules?: 'adventure' | 'classic';
}

export interface Game {
  readonly status: 'playing' | 'won' | 'dead';
  readonly cell: CellId;
  readonly health: number;
  readonly steps: number;
  /** The cells whose monster, trap, key, potion or gem is used up. */
  readonly spent: CellId[];
  /** The current cells of the remaining patrols. */
  readonly patrols: CellId[];
  /** The current cells of the remaining hunters, in the order in which they move. */
  readonly hunters: CellId[];
  readonly boulders: CellId[];
  /** Whether a plate is pressed. */
  readonly gatesOpen: boolean;
  /** The walls that boulders have broken, each as its two cells. */
  readonly brokenWalls: CellId[][];
  /**
   * Steps to an adjacent cell, through the wall if there is one. Pass the player's own cell to wait. Square grids also
   * accept a letter of a route's `moves`. Returns false, and changes nothing, if the rules forbid the move.
   */
  move(to: CellId | Point | string): boolean;
  /** Returns false at the start, and once the game is won. */
  undo(): boolean;
}

export interface WriteOptions {
  /** Draws the way out. */
  solution?: boolean;
  /** PDF: a sheet to fold in half, with the maze on its front and the solution on its back. */
  card?: boolean;
  /** For `tiled`. */
  corridor?: number;
  /** For `pdf`. */
  paper?: string;
  /** For `html`. Adventure by default. */
  rules?: 'adventure' | 'classic';
  /** A maze for paper, a health puzzle, or walls with no pieces. By default, what suits the maze. */
  printAs?: 'maze' | 'puzzle' | 'walls';
  /** The rest are for `svg` and `png`. Lengths are in pixels, and colours are `#rrggbb` or `#rgb`, with or without the #. */
  cellSize?: number;
  wallWidth?: number;
  margin?: number;
  wallColour?: string;
  floorColour?: string;
  solutionColour?: string;
  /** An SVG's width in real units, such as `150mm`. */
  size?: string;
}

export interface PictureOptions {
  kind: 'shape' | 'shade' | 'reveal';
  /** A side that is left out follows from the picture's proportions. */
  width?: number;
  height?: number;
  seed?: string | number;
  /** How much the figure must differ from the background, from 1 to 99 percent. It is found by default. */
  threshold?: number;
}

export interface ReadOptions {
  /** As the console's `--from-format`. The content decides by default. */
  format?: string;
  /** Swaps wall and floor. */
  invert?: boolean;
  /** Turns a lattice of tiles into thin walls. */
  thin?: boolean;
  start?: Point;
  exit?: Point;
  /** The ends on a picture. They need not lie on the floor, or within the maze. */
  startPixel?: Pixel;
  exitPixel?: Pixel;
  /** Of a PDF, from 1. */
  page?: number;
  /** What the characters of a text or the values in JSON stand for, as the console's `--wall-char` and the like. */
  symbols?: Readonly<Partial<Record<'wall' | 'floor' | 'start' | 'exit', string>>>;
  /** How the file writes the positions of its ends. `yx` is row and column. */
  axes?: 'xy' | 'yx';
}
