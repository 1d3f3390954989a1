import { isClockwise, type Polyline, type Vertex } from '#shared/drawing/paths';
import { type Edge, gapBetween, type Spot } from '#shared/grid/geometry';

/** Ends that are closer than about a thousandth of a cell meet. */
const FINENESS = 1021;
const TINY = 1e-6;
/** Edges are joined in batches of this size to limit memory. Round line ends hide the seams between batches. */
const BATCH = 2000;

/** Joins edges that meet into long lines, straight on wherever there is a choice, so that corners come out clean. */
export function* joined(edges: Iterable<Edge>): Iterable<Polyline> {
  const batch: Edge[] = [];
  for (const edge of edges) if (batch.push(edge) === BATCH) yield* joinedAmong(batch.splice(0));
  yield* joinedAmong(batch);
}

function* joinedAmong(edges: readonly Edge[]): Iterable<Polyline> {
  const meeting = new Map<number, Edge[]>();
  for (const edge of edges) {
    for (const key of [keyOf(edge.from), keyOf(edge.to)]) meeting.set(key, [...(meeting.get(key) ?? []), edge]);
  }
  const drawn = new Set<Edge>();
  const follow = (line: Vertex[]): Vertex[] => {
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

/** Appends a point, and drops the previous one if the line runs straight through it or doubles back along an arc. */
export function extend(line: Vertex[], next: Vertex): void {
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

function reversed(line: Polyline): Vertex[] {
  return line.map(({ x, y }, at) => ({ x, y, round: line[at + 1]?.round })).reverse();
}

function keyOf({ x, y }: Spot): number {
  // Corners lie on simple fractions of a cell. The offset keeps rounding errors from giving one corner two keys.
  return Math.floor(x * FINENESS + 0.37) * 2 ** 26 + Math.floor(y * FINENESS + 0.37);
}

/** From 1 for straight on to -1 for straight back. */
function straightness(a: Spot, b: Spot, c: Spot): number {
  return ((b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) / (gapBetween(a, b) * gapBetween(b, c));
}
