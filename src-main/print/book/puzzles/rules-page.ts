import { filled, type Graphic, INK, stroked, text } from '#shared/drawing/graphics';
import { circle, segment, star } from '#shared/drawing/paths';
import { COST } from '#shared/game/rules';
import { type Step, startOf, stepsAlong } from '#shared/game/step';
import { type Box, between, type Spot } from '#shared/grid/geometry';
import { t } from '#shared/text/translate';
import { drawPiece } from '../../maze/pieces';
import { dashedPen } from '../../pages/foot-notes';
import { FOOT_LINE, horizontalRule } from '../../pages/page-labels';
import { inset, type PageFrame, SMALLEST_TYPE } from '../../pages/page-layout';
import { widthOf, wrapped } from '../../pages/typeface';
import { type BookPiece, examplePuzzle } from './book-puzzles';
import { closedBoard, healthBoxes } from './puzzle-painter';

type Icon = (centre: Spot, size: number) => Graphic[];

/** Something on a board that the rules explain. `price` is its effect on health, as in "−10". */
interface Sign {
  readonly icon: Icon;
  readonly words: string;
  readonly price?: string;
}

const LARGEST_TYPE = 13;
/** In multiples of the font size. */
const SPACING = { line: 1.35, gap: 0.65, icon: 1.7, indent: 2.8, widest: 40, example: 13 } as const;

/** The rules, in the largest letters at which they fit. `answersPage` counts from 1. */
export function rulesPage({ body }: PageFrame, pieces: readonly BookPiece[], answersPage?: number): Graphic[] {
  for (let size = LARGEST_TYPE; ; size -= 0.5) {
    const column = new TextColumn(inset(body, 0, 0, Math.max(0, (body.width - SPACING.widest * size) / 2)), size);
    column.heading(t('printing.front.how'), 1.8);
    column.paragraph(t('puzzleBook.goal'), (centre, side) => [filled(circle(centre, 0.3 * side))]);
    column.paragraph(t('puzzleBook.finish'), (centre, side) => [filled(star(centre, 0.45 * side))]);
    for (const { words, icon } of signsOf(pieces)) column.paragraph(words, icon);
    column.paragraph(t('puzzleBook.counting'));
    column.paragraph(t('puzzleBook.par'));
    addExample(column);
    if (answersPage) column.paragraph(t('printing.front.answers', { page: answersPage }));
    if (column.fits || size <= SMALLEST_TYPE) return column.items;
  }
}

/** The prices in one line at the foot of a page, so that nobody has to turn back to the rules. */
export function priceLine({ body, height }: PageFrame, pieces: readonly BookPiece[]): Graphic[] {
  const [size, step, y] = [9, 48, height - FOOT_LINE - 14];
  const priced = signsOf(pieces).filter(({ price }) => price);
  return priced.flatMap(({ icon, price = '' }, at) => {
    const x = body.x + (body.width - priced.length * step) / 2 + at * step;
    return [...icon({ x: x + 12, y }, 13), text(price, x + 22, y + 0.36 * size, size)];
  });
}

function signsOf(pieces: readonly BookPiece[]): Sign[] {
  const line = ({ x, y }: Spot, size: number): string => segment(x - size / 2, y, x + size / 2, y);
  const wall: Sign = {
    icon: (centre, size) => [stroked(line(centre, size), INK.black, size / 8)],
    words: t('puzzleBook.wall', { price: COST.strongWall }),
    price: `−${COST.strongWall}`,
  };
  const weakWall: Sign = {
    icon: (centre, size) => [{ kind: 'path', d: line(centre, size), ...dashedPen(size / 13, size / 3.4) }],
    words: t('puzzleBook.weakWall', { price: COST.weakWall }),
    price: `−${COST.weakWall}`,
  };
  const ofPiece = ({ name, kind }: BookPiece): Sign => ({
    icon: (centre, size) => drawPiece(kind, centre, size),
    words: t(`puzzleBook.pieces.${name}`, { price: kind.damage ?? kind.healing ?? 0 }),
    price: kind.damage ? `−${kind.damage}` : kind.healing ? `+${kind.healing}` : undefined,
  });
  return [wall, weakWall, ...pieces.map(ofPiece)];
}

/** A small solved puzzle. Each move that costs health is numbered on the board, and explained beside it. */
function addExample(column: TextColumn): void {
  const { maze, par } = examplePuzzle();
  const { size, box } = column;
  const steps = stepsAlong({ maze, rules: 'adventure', monsters: true }, startOf(maze), par.route.moves);
  const costly = steps.filter(({ damage }) => damage > 0);
  column.heading(t('puzzleBook.example'), 1.3);
  const side = SPACING.example * size;
  const board = closedBoard(maze, { x: box.x + 1, y: column.y, width: side, height: side });
  const crossing = ({ before, after }: Step): Spot =>
    between(board.placement.centreOf(before.cell), board.placement.centreOf(after.cell));
  const beside = new TextColumn(
    { ...box, x: box.x + side + 1.5 * size, y: column.y, width: box.width - side - 1.5 * size },
    size,
  );
  beside.paragraph(t('puzzleBook.task', { health: maze.pieces.health, par: par.route.steps }), undefined, true);
  for (const [at, { before, after, damage }] of costly.entries()) {
    const key = damage === COST.weakWall ? 'puzzleBook.throughWeakWall' : 'puzzleBook.throughWall';
    // No-break spaces keep the sum on one line.
    const sum = [before.health, '−', damage, '=', after.health].join('\u00a0');
    beside.paragraph(t(key, { sum }), (centre) => numbered(centre, at + 1, size));
  }
  beside.paragraph(t('puzzleBook.solved', { moves: par.route.steps }));
  const healths = [maze.pieces.health, ...costly.map(({ after }) => after.health)];
  const boxes = { x: beside.box.x, y: beside.y, width: 2.4 * size * (healths.length + 2), height: 2.4 * size };
  column.add(
    [
      ...board.draw(par.route, { printAs: 'puzzle' }),
      ...costly.flatMap((step, at) => numbered(crossing(step), at + 1, size)),
      ...beside.items,
      ...healthBoxes(boxes, healths, healths.length + 2),
    ],
    Math.max(side, boxes.y + boxes.height - column.y) + size,
  );
}

function numbered({ x, y }: Spot, number: number, size: number): Graphic[] {
  const letters = Math.max(SMALLEST_TYPE, 0.8 * size);
  return [
    { ...stroked(circle({ x, y }, 0.7 * letters), INK.black, 0.8), fill: INK.paper },
    text(`${number}`, x, y + 0.36 * letters, letters, { anchor: 'middle', bold: true }),
  ];
}

/** Sets paragraphs one under the other, from the top of a box. */
class TextColumn {
  readonly items: Graphic[] = [];
  y: number;

  constructor(
    readonly box: Box,
    readonly size: number,
  ) {
    this.y = box.y;
  }

  get fits(): boolean {
    return this.y <= this.box.y + this.box.height;
  }

  add(items: readonly Graphic[], height: number): void {
    this.items.push(...items);
    this.y += height;
  }

  heading(words: string, scale: number): void {
    const { x, width } = this.box;
    const size = scale * this.size;
    const label = text(words, x, this.y + 1.2 * size, size, { bold: true });
    this.add(
      [label, horizontalRule(x + widthOf(label) + size / 2, x + width, label.y - 0.3 * size, INK.rule)],
      2 * size,
    );
  }

  paragraph(words: string, icon?: Icon, bold = false): void {
    const { box, size, y } = this;
    const indent = icon ? SPACING.indent * size : 0;
    const lines = wrapped({ text: words, size, bold }, box.width - indent);
    this.add(
      [
        ...(icon?.({ x: box.x + size, y: y + 0.64 * size }, SPACING.icon * size) ?? []),
        ...lines.map((line, at) => text(line, box.x + indent, y + size * (1 + SPACING.line * at), size, { bold })),
      ],
      size * (SPACING.line * lines.length + SPACING.gap),
    );
  }
}
