import { countFloor } from '#main/engine/carving/floor';
import { HazardScatter, weakenWalls } from '#main/engine/making/hazards';
import { Random } from '#main/engine/random/random';
import { Wave } from '#main/engine/search/wave';
import type { Imported, ParsedMaze, ReadOptions } from '#main/formats/reader';
import { type MonsterDensity, planHazards } from '#shared/game/levels';
import { type Cell, Hazard } from '#shared/grid/grid';
import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK, type SquareGrid, type SquarePoint } from '#shared/grid/square/square-grid';
import { checkSize, Maze } from '#shared/maze/maze';
import { Pieces } from '#shared/pieces/pieces';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import type { EndChoice, FoundEnds } from './ends';
import { ThickWallGrid } from './thick-walls';

/** Fixed, so that a file gives everybody the same game. */
const SEED = 'imported';

/** Applies the user's options (thinning, ends, hazards) and builds the final maze. */
export function buildMaze(parsed: ParsedMaze, inFile: FoundEnds, format: string, options: ReadOptions): Imported {
  const { name } = options;
  const { picture } = parsed;
  const isInTiles = parsed.unit === 'tiles';
  const thick = isInTiles ? ThickWallGrid.find(parsed.grid) : undefined;
  if (options.thin === true && isInTiles && !thick && !parsed.failure)
    throw new UserError('import.noLattice', { name });

  const mustThin = Math.max(parsed.grid.width, parsed.grid.height) > options.maxSide;
  const used = options.thin || mustThin ? thick : undefined;
  // A picture's grid is cached for later reads, so copy it before adding hazards.
  const grid = used?.thin() ?? (picture && options.hazards ? parsed.grid.clone() : parsed.grid);
  checkSize(grid.width, grid.height, options.maxSide);
  const place = (end: EndChoice, role: keyof FoundEnds): EndChoice => {
    const given = options[role];
    if (given && !parsed.failure) return { cells: [floorAt(grid, given, role)] };
    return used ? { ...end, cells: [...new Set(end.cells.map((tile) => used.cellOf(tile, grid)))] } : end;
  };
  const ends = { start: place(inFile.start, 'start'), exit: place(inFile.exit, 'exit') };
  const [start, exits] = [ends.start.cells[0], ends.exit.cells];

  if (options.hazards) addHazards(grid, start, nearestExit(grid, start, exits), options.hazards);
  const pieces = parsed.pieces && new Pieces(parsed.pieces).without([start, ...exits]);
  const occupied = pieces?.kinds.flatMap((kind) => (kind.shape === 'cell' ? pieces.of(kind) : [])) ?? [];
  for (const cell of [start, ...exits, ...occupied]) grid.setHazard(cell, Hazard.None);
  // If signs became the ends, drop the remark that says they were taken as floor.
  const usesSigns = [ends.start, ends.exit].some(({ assumed }) => assumed === 'sign');
  const noted = (parsed.remarks ?? []).filter(({ key }) => !usesSigns || key !== 'drawn.floor');
  const remarks = [...noted, ...describe(grid, ends)];
  if (mustThin && !options.thin) remarks.push({ key: 'importing.thinned', values: { limit: options.maxSide } });
  return {
    maze: Maze.of(grid, {
      start,
      exits,
      ...(parsed.name !== undefined && { name: parsed.name }),
      ...(pieces && { pieces: pieces.data }),
    }),
    provenance: {
      format,
      remarks,
      canInvert: isInTiles,
      inverted: parsed.inverted === true,
      canThin: thick !== undefined && !mustThin,
      thinned: used !== undefined,
    },
    ...(picture && { picture: { ...picture, map: used?.thinMap(picture.map) ?? picture.map } }),
  };
}

function floorAt(grid: SquareGrid, [x, y]: SquarePoint, role: keyof FoundEnds): Cell {
  if (!Number.isInteger(x) || !Number.isInteger(y) || !grid.contains(x, y)) {
    throw new UserError(`import.outside.${role}`, { x, y, maxX: grid.width - 1, maxY: grid.height - 1 });
  }
  if (grid.isSolid(grid.cellAt(x, y))) throw new UserError(`import.onWall.${role}`, { x, y });
  return grid.cellAt(x, y);
}

function nearestExit(grid: SquareGrid, start: Cell, exits: readonly Cell[]): Cell {
  const wanted = new Set(exits);
  let nearest: Cell | undefined;
  new Wave(grid).spread([start], {
    visit(cell) {
      if (wanted.has(cell)) nearest ??= cell;
    },
  });
  return nearest ?? exits[0];
}

function describe(grid: SquareGrid, { start, exit }: FoundEnds): Remark[] {
  const remarks: Remark[] = [];
  const places = (cells: readonly Cell[]): string => cells.map((cell) => grid.pointOf(cell).join(',')).join('; ');
  const values = { place: places(start.cells.slice(0, 1)), total: start.cells.length };
  if (start.cells.length > 1) remarks.push({ key: 'importing.start.several', values });
  if (start.assumed) remarks.push({ key: `importing.start.${start.assumed}`, values });
  if (exit.assumed) remarks.push({ key: `importing.exit.${exit.assumed}`, values: { place: places(exit.cells) } });
  return remarks;
}

/** Replaces the grid's hazards. The player can survive a shortest route to `exit`. */
function addHazards(grid: SquareGrid, start: Cell, exit: Cell, density: MonsterDensity): void {
  const plan = planHazards(countFloor(grid), density);
  grid.clearBits(HAZARD_BITS | EAST_WEAK | SOUTH_WEAK);
  weakenWalls(grid, plan.weakWallPercent, new Random(SEED, 'weak-walls'));
  new HazardScatter(grid, start, exit, new Random(SEED, 'hazards')).scatter(plan);
}
