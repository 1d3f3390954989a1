import { COST, POTION } from '#shared/game/rules';
import type { Spot } from '#shared/grid/geometry';
import { WAIT } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/maze/pieces';
import type { PrintAs } from '#shared/print/print-as';
import { t } from '#shared/text/translate';
import { type Par, spellMoves, WAIT_SIGN } from './answer';
import { dashed, INK, line, type SheetItem, SMALLEST_TYPE, stroked, text } from './ink';
import { type Box, WIDE_SLOT } from './page-layout';
import { drawPiece, type PieceKind } from './piece-art';
import { hasWeakWalls, kindsOfPieces } from './piece-signs';
import { widthOf, wrapped } from './typeface';

/** Words at the foot of a box. */
export interface Note {
  readonly height: number;
  readonly items: readonly SheetItem[];
}

interface Clause {
  readonly words: string;
  readonly bold?: boolean;
  readonly icon?: (centre: Spot, size: number) => SheetItem[];
}

const PRICES: Readonly<Record<PieceKind, number>> = {
  monster: COST.monster,
  trap: COST.trap,
  potion: POTION,
  key: 0,
  gem: 0,
  patrol: COST.monster,
};
/** In sizes of the letters. */
const SPACING = { line: 1.55, icon: 1.4, indent: 1.75, gap: 1.3 } as const;
/** The moves of a longer route would crowd out its picture. */
const MOST_SPELT = 80;

/** The rules that stand under a maze. Without a par, those of a health puzzle name no number of moves. */
export function rulesNote(maze: Maze, printAs: PrintAs, box: Box, par?: Par): Note {
  if (printAs === 'puzzle') return priceList(maze, box, par);
  return printAs === 'maze' ? pieceList(maze, box) : { height: 0, items: [] };
}

/** In a maze for paper nothing has a price, and only keys and gems count. */
function pieceList(maze: Maze, box: Box): Note {
  const clauses = kindsOfPieces(maze).map(
    (kind): Clause => ({
      words: t(`printing.rules.${kind === 'key' || kind === 'gem' ? kind : 'noEffect'}`),
      icon: (centre, size) => drawPiece(kind, centre, size),
    }),
  );
  return flow(box, [clauses]);
}

/** The task, and the price of everything that this maze holds. */
function priceList(maze: Maze, box: Box, par?: Par): Note {
  const stroke = ({ x, y }: Spot, size: number): string =>
    line([
      [x - size / 2, y],
      [x + size / 2, y],
    ]);
  const task = [
    t('printing.rules.health', { health: maze.pieces.health }),
    par ? t('printing.rules.par', { moves: par.route.steps }) : '',
  ];
  const weakWall: Clause = {
    words: t('printing.rules.weakWall', { price: COST.weakWall }),
    icon: (centre, size) => [dashed(stroke(centre, size), size / 12, size / 3.4)],
  };
  return flow(box, [
    [{ words: task.join(' ').trim(), bold: true }],
    [
      {
        words: t('printing.rules.wall', { price: COST.strongWall }),
        icon: (centre, size) => [stroked(stroke(centre, size), INK.black, size / 7)],
      },
      ...(hasWeakWalls(maze) ? [weakWall] : []),
      ...kindsOfPieces(maze).map(
        (kind): Clause => ({
          words: t(`printing.rules.${kind}`, { price: PRICES[kind], full: FULL_HEALTH }),
          icon: (centre, size) => drawPiece(kind, centre, size),
        }),
      ),
    ],
  ]);
}

/** What goes under the answer to a maze with prices. */
export function parNote({ grid }: Maze, box: Box, { route, healthLeft }: Par): Note {
  const result = t('printing.rules.result', { moves: route.steps, health: healthLeft });
  const wait = route.moves.includes(WAIT) ? ` ${t('printing.rules.wait', { sign: WAIT_SIGN })}` : '';
  const moves = route.steps <= MOST_SPELT ? [[{ words: spellMoves(grid, route) + wait }]] : [];
  return flow(box, [[{ words: result, bold: true }], ...moves]);
}

/** Each paragraph begins a line. Its clauses follow each other as far as there is room. */
function flow(box: Box, paragraphs: readonly (readonly Clause[])[]): Note {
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
