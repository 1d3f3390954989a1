import { type Cell, directionTo, Side } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { Playback } from '#shared/recording/playback';
import { Mark, type RecordingData } from '#shared/recording/recording';
import { type Entry, type Line, type RecordedTrace, type TracedId, traceAt } from '#shared/recording/trace';
import { type TextKey, type TextValues, t } from '#shared/text/translate';
import { cellName, floorCellsOf, type LessonMaze } from './lesson-mazes';

/** "Which cell comes next?", asked after a frame of a recording. */
export interface Question {
  readonly frame: number;
  /** Every answer that the rule allows. */
  readonly allowed: readonly Cell[];
  /** The one that the algorithm took. */
  readonly chosen: Cell;
  /** Whether the allowed cells are different choices, and not parts of one wall or room. */
  readonly isOpenChoice: boolean;
  ask(): string;
  explain(): string;
  /** Why a cell that is not allowed cannot be next. */
  objectTo(cell: Cell): string;
}

/** What the recording says of one frame. */
interface Moment {
  readonly maze: LessonMaze;
  /** The walls as they stand now. */
  readonly grid: SquareGrid;
  readonly marks: Uint8Array;
  readonly front: readonly Entry[];
  /** The same after the next line. */
  readonly nextFront: readonly Entry[];
  /** The line that has just run, and those that follow. Each comes with what it worked on. */
  readonly last: LineRun;
  readonly ahead: readonly LineRun[];
}
type LineRun = Entry & { readonly line: Line };

type Case = readonly [why: TextKey, isCase: boolean, ask?: TextKey];
type Reason = readonly [text: TextKey, values?: TextValues];

/** What an algorithm's rule says at a moment. */
interface Ruling {
  readonly allowed: readonly Cell[];
  readonly chosen: Cell;
  /** Says how the algorithm chose, where the rule leaves a choice. */
  readonly tieBreak?: TextKey;
  /** For each question of the lesson in turn: its explanation, whether this moment is a case of it, and its own words. */
  readonly cases: readonly (Case | undefined)[];
  readonly values?: TextValues;
  objectTo(cell: Cell): Reason;
}

/** Gives nothing at a moment at which there is nothing to ask. */
type Rule = (moment: Moment) => Ruling | undefined;

const RULES: Readonly<Record<TracedId, Rule>> = {
  bfs: breadthFirst,
  dfs: (moment) => depthFirst(moment, false),
  'a-star': (moment) => aStar(moment) ?? aStarNeighbours(moment),
  backtracker: (moment) => depthFirst(moment, true),
  prim,
  kruskal,
  division,
};

const ASKS: Readonly<Partial<Record<TracedId, TextKey>>> = {
  prim: 'learn.ask.joins',
  kruskal: 'learn.ask.wall',
  division: 'learn.ask.room',
};

/** Finds, in order, the first moment that is a case of each point of the lesson. The recording has a frame a line. */
export function questionsIn(recording: RecordingData, maze: LessonMaze): Question[] {
  const trace = recording.trace as RecordedTrace;
  const playback = new Playback(recording);
  const frames = Array.from({ length: recording.steps + 1 }, (_, frame) => traceAt(trace, frame));
  const runs = frames.map(({ lines, current }) => ({ cell: 0, ...current, line: lines[0] }) as LineRun);
  const questions: Question[] = [];
  for (let frame = 1; frame < recording.steps; frame++) {
    playback.seek(frame);
    const ruling = RULES[trace.algorithm]({
      maze,
      grid: playback.grid.clone() as SquareGrid,
      marks: playback.marks.slice(),
      front: frames[frame].structures[0].front,
      nextFront: frames[frame + 1].structures[0].front,
      last: runs[frame],
      ahead: runs.slice(frame + 1),
    });
    const [why, isCase, ask = ASKS[trace.algorithm] ?? 'learn.ask.cell'] = ruling?.cases[questions.length] ?? [];
    if (ruling && why && isCase) questions.push(questionOf(ruling, frame, ask, why, maze.grid));
  }
  return questions;
}

function questionOf(ruling: Ruling, frame: number, ask: TextKey, why: TextKey, grid: SquareGrid): Question {
  const { allowed, chosen, tieBreak } = ruling;
  const isOpenChoice = tieBreak !== undefined && allowed.length > 1;
  const choices = allowed.map((cell) => cellName(grid, cell)).join(', ');
  const values = { ...ruling.values, cell: cellName(grid, chosen), choices };
  return {
    frame,
    allowed,
    chosen,
    isOpenChoice,
    ask: () => t(ask, values),
    explain: () => (isOpenChoice ? `${t(why, values)} ${t(tieBreak, values)}` : t(why, values)),
    objectTo(cell) {
      const [text, details] = ruling.objectTo(cell);
      return t(text, { ...values, ...details, cell: cellName(grid, cell) });
    },
  };
}

function breadthFirst({ maze, marks, front, last, ahead: [next] }: Moment): Ruling | undefined {
  if (next.line !== 'take' || front.length < 2) return undefined;
  const { grid, exit } = maze;
  const [first] = front;
  const isNearerExit = ({ cell }: Entry): boolean => grid.distance(cell, exit) < grid.distance(first.cell, exit) - 2;
  return {
    allowed: [first.cell],
    chosen: next.cell,
    values: { steps: first.value },
    cases: [
      ['learn.why.oldest', true],
      ['learn.why.wave', front.some(({ value }) => value > first.value) && grid.distance(last.cell, first.cell) > 2],
      ['learn.why.blind', first.value > 3 && front.some(isNearerExit)],
      ['learn.why.exitWaits', front.slice(1).some(({ cell }) => cell === exit)],
    ],
    objectTo(cell) {
      const place = front.findIndex((entry) => entry.cell === cell) + 1;
      return place ? ['learn.not.oldest', { place }] : notWaiting(marks[cell]);
    },
  };
}

function aStar({ maze, marks, front, last, ahead: [next] }: Moment): Ruling | undefined {
  if (next.line !== 'take' || front.length < 2) return undefined;
  const [first] = front;
  const lowest = front.filter((entry) => totalOf(entry) === totalOf(first));
  const isAlone = lowest.length === 1;
  return {
    allowed: lowest.map(({ cell }) => cell),
    chosen: next.cell,
    tieBreak: 'learn.tie.newest',
    values: { g: first.value, h: first.estimate, f: totalOf(first) },
    cases: [
      ['learn.why.lowestSum', isAlone],
      [
        'learn.why.equalSums',
        !isAlone && lowest.length < front.length && maze.grid.distance(last.cell, first.cell) > 1,
        'learn.ask.tie',
      ],
      [
        'learn.why.notNearest',
        front.some((entry) => entry.estimate < Math.min(...lowest.map(({ estimate }) => estimate))),
        'learn.ask.nearest',
      ],
    ],
    objectTo(cell) {
      const entry = front.find((each) => each.cell === cell);
      if (!entry) return notWaiting(marks[cell]);
      return ['learn.not.lowestSum', { g: entry.value, h: entry.estimate, sum: totalOf(entry) }];
    },
  };
}

/** The last question on A* comes before the sums are shown, so the student has to work them out. */
function aStarNeighbours({ maze, front, nextFront, ahead: [next], last }: Moment): Ruling | undefined {
  const added = nextFront.filter(({ cell }) => !front.some((entry) => entry.cell === cell));
  if (next.line !== 'add' || added.length < 2) return undefined;
  const [best, second] = added;
  return {
    allowed: [best.cell],
    chosen: best.cell,
    values: { from: cellName(maze.grid, last.cell), g: best.value, h: best.estimate, f: totalOf(best) },
    cases: [
      undefined,
      undefined,
      undefined,
      ['learn.why.bestNeighbour', totalOf(best) < totalOf(second), 'learn.ask.neighbour'],
    ],
    objectTo(cell) {
      const entry = added.find((each) => each.cell === cell);
      return entry
        ? ['learn.not.bestNeighbour', { h: entry.estimate, sum: totalOf(entry) }]
        : ['learn.not.newNeighbour'];
    },
  };
}

function totalOf({ value, estimate }: Entry): number {
  return value + estimate;
}

function notWaiting(mark: Mark): Reason {
  return [mark === Mark.Visited ? 'learn.not.again' : 'learn.not.found'];
}

/** The backtracker is the same walk, but it goes through walls. */
function depthFirst({ grid: carved, maze, marks, front, last, ahead }: Moment, carves: boolean): Ruling | undefined {
  const [next] = ahead;
  if ((next.line !== 'open' && next.line !== 'back') || !next.cell) return undefined;
  const grid = carves ? carved : maze.grid;
  const top = front[0].cell;
  const isNew = (cell: Cell): boolean => marks[cell] === (carves ? Mark.Rock : Mark.Plain);
  const reachable = CARDINALS.filter(
    (way) => grid.side(top, way) === Side.Passage || (carves && grid.side(top, way) !== Side.Sealed),
  ).map((way) => grid.neighbour(top, way));
  const fresh = reachable.filter(isNew);
  const isStuck = fresh.length === 0;
  const isNearerExit = (cell: Cell): boolean => grid.distance(cell, maze.exit) < grid.distance(next.cell, maze.exit);
  return {
    allowed: isStuck ? [front[1].cell] : fresh,
    chosen: next.cell,
    tieBreak: carves ? 'learn.tie.random' : 'learn.tie.clockwise',
    values: { top: cellName(grid, top) },
    cases: [
      ['learn.why.deeper', fresh.length > 1 && front.length > 1],
      ['learn.why.deadEnd', isStuck && ahead[1].line === 'back'],
      ['learn.why.resume', !isStuck && last.line === 'back'],
      carves
        ? ['learn.why.noLoop', fresh.length === 1 && reachable.length === 4 && last.line === 'open']
        : ['learn.why.anyWay', fresh.some(isNearerExit)],
    ],
    objectTo(cell) {
      const isOnStack = front.some((entry) => entry.cell === cell);
      if (cell === top) return ['learn.not.here'];
      if (isOnStack && isStuck) return ['learn.not.below'];
      if (cell === front[1]?.cell) return ['learn.not.backYet'];
      if (!isNew(cell)) return [carves ? 'learn.not.carved' : 'learn.not.visited'];
      return [directionTo(grid, top, cell) === undefined ? 'learn.not.beside' : 'learn.not.throughWall'];
    },
  };
}

function prim({ grid, marks, front, last, ahead }: Moment): Ruling | undefined {
  const opened = ahead.find(({ line }) => line === 'open');
  if (last.line !== 'add' || !opened) return undefined;
  const useful = front.filter(({ cell }) => marks[cell] === Mark.Frontier);
  const [first] = useful;
  const isPlain = first === front[0];
  return {
    allowed: [...new Set(useful.filter(({ value }) => value === first.value).map(({ cell }) => cell))],
    chosen: opened.cell,
    tieBreak: 'learn.tie.newest',
    values: { weight: first.value, lighter: front[0].value },
    cases: [
      ['learn.why.lightest', true],
      ['learn.why.anywhere', isPlain && grid.distance(last.cell, first.cell) > 2],
      ['learn.why.useless', !isPlain],
      ['learn.why.twoWalls', isPlain && useful.filter(({ cell }) => cell === first.cell).length > 1],
    ],
    objectTo(cell) {
      const entry = useful.find((each) => each.cell === cell);
      if (entry) return ['learn.not.lightest', { own: entry.value }];
      return [marks[cell] === Mark.Rock ? 'learn.not.touching' : 'learn.not.carved'];
    },
  };
}

function kruskal({ grid, front, last, ahead }: Moment): Ruling | undefined {
  const [opened, skipped] = untilOpening(ahead);
  if (!opened || (last.line !== 'open' && last.line !== 'start')) return undefined;
  const allowed = [opened.cell, opened.other];
  const sides = ({ cell, other }: Entry): Cell[] => [cell, other];
  const nameOf = (wall: Entry): string =>
    sides(wall)
      .map((cell) => cellName(grid, cell))
      .join('|');
  // If the two walls shared a cell, the wrong wall could give a right answer.
  const skipsClearly = skipped.length > 0 && !skipped.flatMap(sides).some((cell) => allowed.includes(cell));
  return {
    allowed,
    chosen: opened.cell,
    values: { wall: nameOf(opened), skipped: skipped.map(nameOf).join(', ') },
    cases: [
      ['learn.why.firstWall', skipped.length === 0],
      ['learn.why.twoSets', skipped.length === 0 && allowed.every((cell) => grid.passages(cell))],
      ['learn.why.oneSet', skipsClearly && skipped.length === 1],
      ['learn.why.oneSet', skipsClearly && skipped.length < 5],
    ],
    objectTo(cell) {
      const index = front.findIndex((wall) => sides(wall).includes(cell));
      if (index < 0) return ['learn.not.inList'];
      const values = { wall: nameOf(front[index]), place: index + 1 };
      return [index < skipped.length ? 'learn.not.twoSets' : 'learn.not.firstWall', values];
    },
  };
}

function division({ grid, front, last, ahead }: Moment): Ruling | undefined {
  const [room, skipped] = untilOpening(ahead);
  if (!room || last.line !== 'add') return undefined;
  const cellsOf = ({ cell, other }: Entry): Cell[] =>
    floorCellsOf(grid).filter(
      (each) => grid.distance(cell, each) + grid.distance(each, other) === grid.distance(cell, other),
    );
  const allowed = cellsOf(room);
  return {
    allowed,
    chosen: room.cell,
    cases: [
      ['learn.why.topRoom', skipped.length === 0],
      ['learn.why.corridor', skipped.length === 1],
      ['learn.why.olderRoom', skipped.length > 1],
      ['learn.why.notLargest', front.some((other) => cellsOf(other).length > allowed.length)],
    ],
    objectTo(cell) {
      const index = front.findIndex((other) => cellsOf(other).includes(cell));
      if (index < 0) return ['learn.not.finished'];
      return index < skipped.length ? ['learn.not.corridor'] : ['learn.not.topRoom', { place: index + 1 }];
    },
  };
}

/** The next wall that opens or room that is divided, and those that are passed over before it. */
function untilOpening(ahead: readonly LineRun[]): [opened: LineRun | undefined, skipped: LineRun[]] {
  const at = ahead.findIndex(({ line }) => line === 'open');
  return [ahead[at], ahead.slice(0, at).filter(({ line }) => line === 'skip')];
}
