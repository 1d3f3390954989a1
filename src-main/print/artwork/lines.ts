import { type Edge, gapBetween, type Spot } from '#shared/grid/geometry';

/** A point of a line. With `round` it is reached by an arc round that point, of less than half a turn. */
export interface Bend extends Spot {
  readonly round?: Spot;
}

/** What a pen draws without being lifted. */
export type Line = readonly Bend[];

/** Ends that are closer than about a thousandth of a cell meet. */
const FINENESS = 1021;
const TINY = 1e-6;
/** So many edges are joined at a time, which bounds the memory. Round ends hide where two batches meet. */
const BATCH = 2000;

/** Joins edges that meet into long lines, straight on wherever there is a choice, so that corners come out clean. */
export function* joined(edges: Iterable<Edge>): Iterable<Line> {
  const batch: Edge[] = [];
  for (const edge of edges) if (batch.push(edge) === BATCH) yield* joinedAmong(batch.splice(0));
  yield* joinedAmong(batch);
}

function* joinedAmong(edges: readonly Edge[]): Iterable<Line> {
  const meeting = new Map<number, Edge[]>();
  for (const edge of edges) {
    for (const key of [keyOf(edge.from), keyOf(edge.to)]) meeting.set(key, [...(meeting.get(key) ?? []), edge]);
  }
  const drawn = new Set<Edge>();
  const follow = (line: Bend[]): Bend[] => {
    for (;;) {
      const [before, here] = line.slice(-2);
      const key = keyOf(here);
      const farEnd = ({ from, to }: Edge): Spot => (keyOf(from) === key ? to : from);
      const [next] = (meeting.get(key) ?? [])
        .filter((edge) => !drawn.has(edge))
        .sort((a, b) => straightness(before, here, farEnd(b)) - straightness(before, here, farEnd(a)));
      if (!next) return line;
      drawn.add(next);
      extend(line, { ...farEnd(next), round: next.round });
    }
  };
  for (const edge of edges) {
    if (drawn.has(edge)) continue;
    drawn.add(edge);
    yield follow(reversed(follow([edge.from, { ...edge.to, round: edge.round }])));
  }
}

/** Adds a point. The last one goes if the line runs straight through it, or only turns back there along its arc. */
export function extend(line: Bend[], next: Bend): void {
  const [before, here] = [line.at(-2), line.at(-1)];
  if (before && here) {
    const isStraight = !here.round && !next.round && straightness(before, here, next) > 1 - TINY;
    const isSpur =
      here.round &&
      next.round &&
      gapBetween(here.round, next.round) < TINY &&
      isClockwise(before, here, here.round) !== isClockwise(here, next, next.round);
    if (isStraight || isSpur) line.pop();
    if (isSpur && gapBetween(before, next) < TINY) return;
  }
  line.push(next);
}

/** As SVG and PDF spell it, to a hundredth. `terse` spells level and upright pieces with one number. */
export function pathOf(line: Line, terse = false): string {
  let path = '';
  let last: Spot | undefined;
  for (const bend of line) {
    const [x, y] = [rounded(bend.x), rounded(bend.y)];
    if (!last) path += `M${x} ${y}`;
    else if (bend.round) {
      const radius = rounded(gapBetween(bend, bend.round));
      path += `A${radius} ${radius} 0 0 ${Number(isClockwise(last, bend, bend.round))} ${x} ${y}`;
    } else if (terse && y === rounded(last.y)) path += `H${x}`;
    else path += terse && x === rounded(last.x) ? `V${y}` : `L${x} ${y}`;
    last = bend;
  }
  return path;
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

function reversed(line: Line): Bend[] {
  return line.map(({ x, y }, at) => ({ x, y, round: line[at + 1]?.round })).reverse();
}

function keyOf({ x, y }: Spot): number {
  // Corners lie on simple fractions of a cell, so the offset keeps them from where rounding could go either way.
  return Math.floor(x * FINENESS + 0.37) * 2 ** 26 + Math.floor(y * FINENESS + 0.37);
}

/** From 1 for straight on to -1 for straight back. */
function straightness(a: Spot, b: Spot, c: Spot): number {
  return ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (gapBetween(a, b) * gapBetween(b, c));
}

function isClockwise(from: Spot, to: Spot, round: Spot): boolean {
  return (from.x - round.x) * (to.y - round.y) > (from.y - round.y) * (to.x - round.x);
}
