import { readFileSync, writeFileSync } from 'node:fs';
import { Appraisal } from '#main/engine/puzzles/appraisal';
import { type AnalysedPuzzle, findPuzzles, type PuzzleSpec } from '#main/engine/puzzles/find-puzzle';
import { type PuzzleHex, type PuzzleText, storedFormOf } from '#main/engine/puzzles/stored-form';
import { CHAPTER_LENGTH, type Chapter, chapterOf } from '#shared/game/puzzles';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';

/** Of so many puzzles for a place, the one that a search finds hardest for its length is kept. */
const CANDIDATES = 8;
/** In moves. A potion that lies beside the way is seen at a glance. */
const DETOUR_FOR_POTIONS = 4;

/** Two of each grid: one to learn it on, and one with more to weigh. */
const SHAPES: readonly Pick<PuzzleSpec, 'side' | 'shape'>[] = [
  { side: 7, shape: { grid: 'hex', mask: 'hexagon' } },
  { side: 9, shape: { grid: 'hex', mask: 'hexagon' } },
  { side: 13, shape: { grid: 'triangle', height: 6, mask: 'hexagon' } },
  { side: 17, shape: { grid: 'triangle', height: 8, mask: 'hexagon' } },
  { side: 7, shape: { grid: 'polar' } },
  { side: 9, shape: { grid: 'polar' } },
  { side: 7, shape: { weave: 80 } },
  { side: 9, shape: { weave: 70 } },
  { side: 5, shape: { floors: 2 } },
  { side: 7, shape: { grid: 'hex', mask: 'hexagon', floors: 2 } },
];

/** Each gives the board for a place in its chapter; `up` goes from one number to another across the chapter. */
const BLUEPRINTS: Readonly<Record<Chapter, (up: (first: number, last: number) => number) => PuzzleSpec>> = {
  walls: (up) => ({ side: up(3, 7), health: up(15, 25), par: [up(3, 12), up(8, 17)] }),
  hazards: (up) => ({
    side: up(5, 9),
    health: up(30, 50),
    monsters: up(2, 8),
    traps: up(2, 9),
    par: [up(8, 18), up(12, 26)],
  }),
  potions: (up) => ({
    side: up(5, 9),
    health: up(15, 25),
    monsters: up(2, 4),
    traps: up(2, 5),
    potions: up(2, 4),
    par: [up(11, 19), up(16, 28)],
  }),
  keys: (up) => ({
    side: up(5, 9),
    health: up(25, 40),
    monsters: up(0, 3),
    traps: up(1, 3),
    potions: up(0, 1),
    keys: up(1, 3),
    par: [up(9, 28), up(14, 36)],
  }),
  patrols: (up) => ({
    side: up(5, 9),
    health: up(15, 30),
    traps: up(0, 2),
    keys: up(0, 2),
    patrols: up(1, 3),
    waits: true,
    par: [up(7, 24), up(12, 34)],
  }),
  all: (up) => ({
    side: up(8, 11),
    health: up(30, 40),
    monsters: up(2, 3),
    traps: up(2, 3),
    potions: up(2, 2),
    keys: up(2, 3),
    patrols: up(1, 2),
    par: [up(24, 40), up(32, 52)],
  }),
  bonus(up) {
    const more = up(0, 9) % 2;
    const pieces = { monsters: 1 + more, traps: 1 + more, potions: more, keys: 1 + more, patrols: more };
    return { ...SHAPES[up(0, 9)], ...pieces, health: 25 + 10 * more, par: more ? [18, 34] : [10, 20] };
  },
};

/** Each order is a number, and after a colon any word that makes it try other boards. */
export function replacePuzzles(path: string, orders: readonly string[]): void {
  const campaign: (PuzzleText | PuzzleHex)[] = JSON.parse(readFileSync(path, 'utf8'));
  for (const order of orders) {
    const number = Number.parseInt(order, 10);
    const { maze, appraisal } = choose(number, order);
    campaign[number - 1] = storedFormOf(maze);
    console.log(`${number}: ${maze.grid.width} a side, par ${appraisal.par}, ${appraisal.proof.tried} states tried`);
    writeFileSync(path, `${JSON.stringify(campaign, null, 2)}\n`);
  }
}

function choose(number: number, seed: string): AnalysedPuzzle {
  const share = ((number - 1) % CHAPTER_LENGTH) / (CHAPTER_LENGTH - 1);
  const spec = BLUEPRINTS[chapterOf(number)]((first, last) => Math.round(first + (last - first) * share));
  const found: AnalysedPuzzle[] = [];
  for (const puzzle of findPuzzles({ ...spec, health: 5 * Math.round(spec.health / 5) }, `campaign ${seed}`)) {
    if (isLively(puzzle, chapterOf(number)) && found.push(puzzle) === CANDIDATES) break;
  }
  const depthOf = ({ appraisal }: AnalysedPuzzle): number => appraisal.proof.tried / appraisal.par;
  return found.sort((a, b) => depthOf(b) - depthOf(a))[0];
}

/** Par passes two walls at least, and has to do with the piece of its chapter. */
function isLively(puzzle: AnalysedPuzzle, chapter: Chapter): boolean {
  const walls = puzzle.appraisal.steps.filter(({ wallDamage }) => wallDamage > 0).length;
  if (walls < (chapter === 'patrols' ? 1 : 2)) return false;
  if (chapter === 'hazards') return hazardsMatter(puzzle);
  return chapter !== 'potions' || (walls > 2 && potionsMatter(puzzle));
}

/** They are in the way, and par faces one. */
function hazardsMatter({ maze, appraisal }: AnalysedPuzzle): boolean {
  const harmless = maze.grid.clone();
  harmless.clearHazards(Hazard.Monster, Hazard.Trap);
  const without = new Appraisal(Maze.from({ ...maze.data, cells: harmless.cells }));
  return without.par < appraisal.par && appraisal.steps.some(({ hazard }) => hazard !== Hazard.None);
}

/** Par goes out of its way for them, and not just to pay a monster at the door, which is how most such boards come out. */
function potionsMatter({ maze, appraisal }: AnalysedPuzzle): boolean {
  const { grid, pieces, start, exits } = maze;
  if (appraisal.par < grid.distance(start, exits[0]) + DETOUR_FOR_POTIONS) return false;
  if (appraisal.steps.slice(-2).some(({ hazard }) => hazard === Hazard.Monster)) return false;
  return new Appraisal(Maze.from({ ...maze.data, pieces: pieces.with({ potions: [] }).data })).par > appraisal.par;
}
