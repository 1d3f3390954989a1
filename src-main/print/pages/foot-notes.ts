import { type Graphic, INK, type PathStyle, text } from '#shared/drawing/graphics';
import { rounded, segment } from '#shared/drawing/paths';
import { COST } from '#shared/game/rules';
import type { Box, Spot } from '#shared/grid/geometry';
import { type Route, WAIT } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { PrintAs } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { type ParRoute, spellMoves, WAIT_SIGN } from '../answers';
import { drawPiece, hasWeakWalls, kindsOfPieces, showsWeakWalls, takeTurns } from '../maze/pieces';
import { SMALLEST_TYPE, WIDE_SLOT } from './page-layout';
import { widthOf, wrapped } from './typeface';

/** Words at the foot of a box. */
export interface FootNote {
  readonly height: number;
  readonly items: readonly Graphic[];
}

interface Clause {
  readonly words: string;
  readonly bold?: boolean;
  readonly icon?: (centre: Spot, size: number) => Graphic[];
}

/** In multiples of the font size. */
const SPACING = { line: 1.55, icon: 1.4, indent: 1.75, gap: 1.3 } as const;
/** The moves of a longer route are not listed, since they would take too much room from the maze. */
const MOST_LISTED_MOVES = 80;

/** The pen of weak walls. A dash and its gap together are `period` long. */
export function dashedPen(width: number, period: number): PathStyle {
  return { stroke: INK.black, width, dash: [rounded(0.35 * period), rounded(0.65 * period)] };
}

/** The rules under a maze. A health puzzle names its fewest moves only if `par` is given. */
export function rulesNote(maze: Maze, printAs: PrintAs, box: Box, par?: ParRoute): FootNote {
  const surprise = maze.data.depiction?.kind === 'reveal' ? [[{ words: t('printing.rules.reveal'), bold: true }]] : [];
  if (printAs === 'walls') return flow(box, surprise);
  const pieces = kindsOfPieces(maze).map((kind): Clause => {
    // A maze for paper has no health and no monsters.
    const key = printAs === 'puzzle' || !kind.needs ? (`pieces.${kind.name}.rule` as const) : 'printing.rules.noEffect';
    const words = t(key, { price: kind.damage ?? kind.healing ?? 0, full: FULL_HEALTH });
    const turns = printAs === 'puzzle' && takeTurns(maze, kind) ? ` ${t('printing.rules.turns')}` : '';
    return { words: words + turns, icon: (centre, size) => drawPiece(kind, centre, size) };
  });
  const line = (words: string, pen: (size: number) => PathStyle): Clause => ({
    words,
    icon: ({ x, y }, size) => [{ kind: 'path', d: segment(x - size / 2, y, x + size / 2, y), ...pen(size) }],
  });
  const weakWall =
    printAs === 'maze' ? t('editor.tool.weakWall.name') : t('printing.rules.weakWall', { price: COST.weakWall });
  const hasDashes = showsWeakWalls(maze, printAs) && hasWeakWalls(maze);
  const weakWalls = hasDashes ? [line(weakWall, (size) => dashedPen(size / 12, size / 3.4))] : [];
  if (printAs === 'maze') return flow(box, [...surprise, [...weakWalls, ...pieces]]);
  const health = t('printing.rules.health', { health: maze.pieces.health });
  const task = par ? `${health} ${t('printing.rules.par', { moves: par.route.steps })}` : health;
  const wall = line(t('printing.rules.wall', { price: COST.strongWall }), (size) => ({
    stroke: INK.black,
    width: size / 7,
  }));
  return flow(box, [[{ words: task, bold: true }], [wall, ...weakWalls, ...pieces]]);
}

/** The result and the moves, to go under the answer to a health puzzle. */
export function parNote({ grid }: Maze, box: Box, { route, healthLeft }: ParRoute): FootNote {
  const result = t('printing.rules.result', { moves: route.steps, health: healthLeft });
  const wait = route.moves.includes(WAIT) ? ` ${t('printing.rules.wait', { sign: WAIT_SIGN })}` : '';
  const moves = route.steps <= MOST_LISTED_MOVES ? [[{ words: spellMoves(grid, route) + wait }]] : [];
  return flow(box, [[{ words: result, bold: true }], ...moves]);
}

/** The moves of an answer without health, where pushing boulders and pressing plates make its line hard to follow. */
export function walkNote({ grid, pieces }: Maze, printAs: PrintAs, box: Box, route?: Route): FootNote {
  const isListed = route && printAs === 'maze' && pieces.interact && route.steps <= MOST_LISTED_MOVES;
  return flow(box, isListed ? [[{ words: spellMoves(grid, route) }]] : []);
}

/** Each paragraph begins a line. Its clauses follow each other as far as there is room. */
function flow(box: Box, paragraphs: readonly (readonly Clause[])[]): FootNote {
  const size = box.width > 450 ? 10.5 : box.width > WIDE_SLOT ? 9 : box.width > 200 ? 7.5 : SMALLEST_TYPE;
  const placed: { clause: Clause; lines: string[]; x: number; indent: number; row: number }[] = [];
  let row = -1;
  for (const clauses of paragraphs) {
    let x = Number.POSITIVE_INFINITY;
    for (const clause of clauses) {
      const letters = { text: clause.words, size, bold: clause.bold };
      const indent = clause.icon ? SPACING.indent * size : 0;
      const width = indent + widthOf(letters);
      if (x + width > box.width) [x, row] = [0, row + 1];
      const lines = wrapped(letters, box.width - indent);
      placed.push({ clause, lines, x: box.x + x, indent, row });
      row += lines.length - 1;
      x += width + SPACING.gap * size;
    }
  }
  const step = SPACING.line * size;
  const height = (row + 1) * step;
  const items = placed.flatMap(({ clause: { icon, bold }, lines, x, indent, row: first }) => {
    const y = box.y + box.height - height + (first + 0.5) * step;
    return [
      ...(icon?.({ x: x + (SPACING.icon * size) / 2, y }, SPACING.icon * size) ?? []),
      ...lines.map((words, at) => text(words, x + indent, y + at * step + 0.36 * size, size, { bold })),
    ];
  });
  return { height, items };
}
