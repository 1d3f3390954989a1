import type { Random } from '#main/engine/random/random';
import { Side } from '#shared/grid/grid';
import { type CompactBoard, GATE_SIDE, innerSides, withFewerPieces, withSide } from './compact-board';
import { Trick, type TrickName } from './compact-game';
import { CompactSearch, type ShortestWin } from './compact-search';

/** The kind of board to look for. */
export interface BoardSpec {
  readonly size: readonly [width: number, height: number];
  /** The starting healths to choose from. */
  readonly health: readonly number[];
  /** A letter for each piece. Gates come with a plate. */
  readonly pieces: string;
  readonly tricks: readonly TrickName[];
  readonly avoids?: readonly TrickName[];
  /** The par to aim for. A longer route counts against a board. */
  readonly par: number;
}

export interface Candidate {
  readonly board: CompactBoard;
  readonly solution: ShortestWin;
  readonly score: number;
  /** How many demands of the spec are unmet, and how many pieces make no difference to par. */
  readonly faults: number;
}

/* Never change these, the score or the order of random choices: endless codes would give different puzzles. */
/** A board with more states is too much to think through. */
const MAX_STATES = 2500;
/** Doing without a trick of the spec must cost at least this many moves. */
export const TRICK_MARGIN = 3;
const FAULT = 24;
/** At first a change may lower the score by up to this much. That falls to nothing as the work runs out. */
const FIRST_SLACK = 16;
const OPEN_PERCENT = 72;
const CHANGED_SIDES = [Side.Passage, Side.Passage, Side.Passage, Side.Strong, Side.Strong, Side.Weak];

/** Finds a board by changing a random one a little at a time, and keeping the changes that suit a spec. */
export class Climb {
  private readonly search = new CompactSearch(MAX_STATES);
  private readonly inner: readonly number[];
  private readonly wantedTricks: number;

  constructor(
    private readonly spec: BoardSpec,
    private readonly random: Random,
  ) {
    this.inner = innerSides({ width: spec.size[0], height: spec.size[1] });
    this.wantedTricks = spec.tricks.reduce((all, name) => all | Trick[name], 0);
  }

  /** The best board without faults that was met within so much work, with its needless walls taken away. */
  run(work: number): Candidate | undefined {
    const { search, random } = this;
    const end = search.work + work;
    let current: Candidate | undefined;
    let best: Candidate | undefined;
    while (search.work < end) {
      const slack = random.below(1 + Math.ceil((FIRST_SLACK * (end - search.work)) / work));
      let board = current ? this.changed(current.board) : this.drawn();
      while (random.chance(35)) board = this.changed(board);
      current = this.judge(board, current && current.score - slack) ?? current;
      if (current?.faults === 0 && (!best || current.score > best.score)) best = current;
    }
    return best && this.tidied(best);
  }

  /** Undefined if it cannot be won or scores under `least`. Most changes do, so the costly checks come last. */
  private judge(board: CompactBoard, least = Number.NEGATIVE_INFINITY): Candidate | undefined {
    const solution = this.search.solve(board);
    if (!solution) return undefined;
    const { tricks, avoids = [] } = this.spec;
    const isSeen = (name: TrickName): boolean => (solution.tricks & Trick[name]) !== 0;
    const merit = this.meritOf(board, solution);
    let faults = 2 * tricks.filter((name) => !isSeen(name)).length + avoids.filter(isSeen).length;
    const isOut = (): boolean => merit - FAULT * faults < least;
    for (const name of tricks.filter(isSeen))
      if (!isOut() && !this.search.needs(board, solution, Trick[name], TRICK_MARGIN)) faults++;
    const par = solution.moves.length;
    for (const simpler of withFewerPieces(board)) {
      if (isOut()) break;
      const other = this.search.par(simpler, par);
      if (other === par || Number.isNaN(other)) faults++;
    }
    return isOut() ? undefined : { board, solution, score: merit - FAULT * faults, faults };
  }

  /** A good board has a route that is not obvious, pieces that move, other things to try, one idea and few walls. */
  private meritOf({ sides }: CompactBoard, { moves, states, tricks, detours, pushes, busyMoves }: ShortestWin): number {
    const { par } = this.spec;
    let clutter = 0;
    for (const side of sides) if (side !== Side.Passage) clutter += side === GATE_SIDE ? 4 : 1;
    for (let others = tricks & ~this.wantedTricks; others > 0; others &= others - 1) clutter += 5;
    return (
      7 * Math.min(detours, par >> 2) +
      4 * Math.min(pushes, par >> 2) +
      Math.min(busyMoves, par >> 1) +
      4 * (32 - Math.clz32(Math.min(states, par * par))) -
      (moves.length < par ? 3 : 2) * Math.abs(moves.length - par) -
      clutter
    );
  }

  /** Opens each wall that par does not depend on, and makes strong each weak wall that need not be weak. */
  private tidied(candidate: Candidate): Candidate {
    const { board, solution } = candidate;
    for (const index of this.inner) {
      const side = board.sides[index];
      if (side !== Side.Weak && side !== Side.Strong) continue;
      for (const plainer of side === Side.Weak ? [Side.Passage, Side.Strong] : [Side.Passage]) {
        const changed = withSide(board, index, plainer);
        const tidier = this.search.par(changed) === solution.moves.length && this.judge(changed);
        if (tidier && tidier.faults === 0) return this.tidied(tidier);
      }
    }
    return candidate;
  }

  private drawn(): CompactBoard {
    const { random, spec } = this;
    const [width, height] = spec.size;
    const sides = new Uint8Array(2 * width * height);
    for (const index of this.inner)
      if (!random.chance(OPEN_PERCENT)) sides[index] = random.chance(25) ? Side.Weak : Side.Strong;
    if (spec.pieces.includes('O')) sides[this.any(this.inner)] = sides[this.any(this.inner)] = GATE_SIDE;
    const cells = random.shuffled(Array.from({ length: width * height }, (_, cell) => cell));
    const marks = [...`SE${spec.pieces}`].map((letter, at) => ({ letter, cell: cells[at] }));
    return { width, height, health: this.any(spec.health), sides, marks: inReadingOrder(marks) };
  }

  private changed(board: CompactBoard): CompactBoard {
    const { random, spec } = this;
    const { width, height, sides, marks } = board;
    const choice = random.below(100);
    if (choice < 3) return { ...board, health: this.any(spec.health) };
    if (choice < 35) {
      const moved = this.any(marks);
      const near = moved.cell + this.any([-width, 1, width, -1]);
      const to = random.chance(50) && near >= 0 && near < width * height ? near : random.below(width * height);
      const swapped = marks.map(({ letter, cell }) => ({
        letter,
        cell: cell === moved.cell ? to : cell === to ? moved.cell : cell,
      }));
      return { ...board, marks: inReadingOrder(swapped) };
    }
    const index = this.any(this.inner);
    if (choice < 55) {
      const built = this.inner.filter((other) => sides[other] !== Side.Passage);
      const from = this.any(built) ?? index;
      return withSide(withSide(board, from, sides[index]), index, sides[from]);
    }
    const side = choice < 62 && spec.pieces.includes('O') ? GATE_SIDE : this.any(CHANGED_SIDES);
    return side === sides[index] ? this.changed(board) : withSide(board, index, side);
  }

  private any<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }
}

/** Hunters move in this order, which is the one that the stored form of a board gives them. */
function inReadingOrder(marks: CompactBoard['marks']): CompactBoard['marks'] {
  return marks.toSorted((a, b) => a.cell - b.cell);
}
