import { readFileSync, writeFileSync } from 'node:fs';
import { Appraisal } from '#main/engine/puzzles/appraisal';
import { type AnalysedPuzzle, findPuzzles, type PuzzleSpec } from '#main/engine/puzzles/find-puzzle';
import type { PuzzleHex, PuzzleText } from '#main/engine/puzzles/stored-form';
import { type Chapter, chapterOf, FIRST_CHAPTERS, type FirstChapter, numbersOf } from '#shared/game/puzzles';
import { Hazard } from '#shared/grid/grid';
import { Maze } from '#shared/maze/maze';
import { MONSTER } from '#shared/pieces/monster';
import { suggestBoards } from './second-campaign';
import { storedFormOf } from './stored-form';

/** Of this many candidates, we keep the one on which the search tries the most states per move of par. */
const CANDIDATES = 8;
/** The least detour for potions, in moves. A potion right beside the route is too easy to spot. */
const DETOUR_FOR_POTIONS = 4;

/** Two puzzles for each grid: a simple one, then one with more pieces. */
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

/** Each returns a puzzle's spec. `ramp` gives `first` for the chapter's first puzzle, rising to `last` for its last. */
const CHAPTER_SPECS: Readonly<Record<FirstChapter, (ramp: (first: number, last: number) => number) => PuzzleSpec>> = {
  walls: (ramp) => ({ side: ramp(3, 7), health: ramp(15, 25), par: [ramp(3, 12), ramp(8, 17)] }),
  hazards: (ramp) => ({
    side: ramp(5, 9),
    health: ramp(30, 50),
    monsters: ramp(2, 8),
    traps: ramp(2, 9),
    par: [ramp(8, 18), ramp(12, 26)],
  }),
  potions: (ramp) => ({
    side: ramp(5, 9),
    health: ramp(15, 25),
    monsters: ramp(2, 4),
    traps: ramp(2, 5),
    potions: ramp(2, 4),
    par: [ramp(11, 19), ramp(16, 28)],
  }),
  keys: (ramp) => ({
    side: ramp(5, 9),
    health: ramp(25, 40),
    monsters: ramp(0, 3),
    traps: ramp(1, 3),
    potions: ramp(0, 1),
    keys: ramp(1, 3),
    par: [ramp(9, 28), ramp(14, 36)],
  }),
  patrols: (ramp) => ({
    side: ramp(5, 9),
    health: ramp(15, 30),
    traps: ramp(0, 2),
    keys: ramp(0, 2),
    patrols: ramp(1, 3),
    waits: true,
    par: [ramp(7, 24), ramp(12, 34)],
  }),
  all: (ramp) => ({
    side: ramp(8, 11),
    health: ramp(30, 40),
    monsters: ramp(2, 3),
    traps: ramp(2, 3),
    potions: ramp(2, 2),
    keys: ramp(2, 3),
    patrols: ramp(1, 2),
    par: [ramp(24, 40), ramp(32, 52)],
  }),
  bonus(ramp) {
    const more = ramp(0, 9) % 2;
    const pieces = { monsters: 1 + more, traps: 1 + more, potions: more, keys: 1 + more, patrols: more };
    return { ...SHAPES[ramp(0, 9)], ...pieces, health: 25 + 10 * more, par: more ? [18, 34] : [10, 20] };
  },
};

/** A request is a puzzle number. Adding a colon and any word changes the seed, to try other boards. */
export function searchPuzzles(path: string, requests: readonly string[]): void {
  const campaign: (PuzzleText | PuzzleHex)[] = JSON.parse(readFileSync(path, 'utf8'));
  for (const request of requests) {
    const number = Number.parseInt(request, 10);
    const chapter = FIRST_CHAPTERS.find((first) => first === chapterOf(number));
    if (!chapter) {
      suggestBoards(request);
      continue;
    }
    const { maze, appraisal } = choose(chapter, number, request);
    campaign[number - 1] = storedFormOf(maze);
    console.log(`${number}: ${maze.grid.width} a side, par ${appraisal.par}, ${appraisal.proof.tried} states tried`);
    writeFileSync(path, `${JSON.stringify(campaign, null, 2)}\n`);
  }
}

function choose(chapter: FirstChapter, number: number, seed: string): AnalysedPuzzle {
  const numbers = numbersOf(chapter);
  const share = numbers.indexOf(number) / (numbers.length - 1);
  const spec = CHAPTER_SPECS[chapter]((first, last) => Math.round(first + (last - first) * share));
  const found: AnalysedPuzzle[] = [];
  for (const puzzle of findPuzzles({ ...spec, health: 5 * Math.round(spec.health / 5) }, `campaign ${seed}`)) {
    if (suitsChapter(puzzle, chapter) && found.push(puzzle) === CANDIDATES) break;
  }
  const depthOf = ({ appraisal }: AnalysedPuzzle): number => appraisal.proof.tried / appraisal.par;
  return found.sort((a, b) => depthOf(b) - depthOf(a))[0];
}

/** The best route must pass enough walls, and the chapter's piece must affect it. */
function suitsChapter(puzzle: AnalysedPuzzle, chapter: Chapter): boolean {
  const walls = puzzle.appraisal.steps.filter(({ wallDamage }) => wallDamage > 0).length;
  if (walls < (chapter === 'patrols' ? 1 : 2)) return false;
  if (chapter === 'hazards') return hazardsMatter(puzzle);
  return chapter !== 'potions' || (walls > 2 && potionsMatter(puzzle));
}

/** Hazards make par longer, and the best route meets one. */
function hazardsMatter({ maze, appraisal }: AnalysedPuzzle): boolean {
  const harmless = maze.grid.clone();
  harmless.clearHazards(Hazard.Monster, Hazard.Trap);
  const without = new Appraisal(Maze.from({ ...maze.data, cells: harmless.cells }));
  return without.par < appraisal.par && appraisal.steps.some(({ events }) => events.some(({ kind }) => kind.hazard));
}

/** The best route makes a detour for potions, and not just to survive a monster at the exit, as on most random boards. */
function potionsMatter({ maze, appraisal }: AnalysedPuzzle): boolean {
  const { grid, pieces, start, exits } = maze;
  if (appraisal.par < grid.distance(start, exits[0]) + DETOUR_FOR_POTIONS) return false;
  if (appraisal.steps.slice(-2).some(({ events }) => events.some(({ kind }) => kind === MONSTER))) return false;
  return new Appraisal(Maze.from({ ...maze.data, pieces: pieces.with({ potions: [] }).data })).par > appraisal.par;
}
