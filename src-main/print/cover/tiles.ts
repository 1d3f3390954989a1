import { filled, type Graphic, INK } from '#shared/drawing/graphics';
import { cornersOf, polygon, roundedBox } from '#shared/drawing/paths';
import type { Box } from '#shared/grid/geometry';
import { inset } from '../pages/page-layout';
import type { CoverContent, CoverDesign } from './design';
import { lineAt, titleIn } from './lettering';
import { colouredMaze } from './maze-art';
import type { CoverWrap } from './wrap';

const COLOURS = { ground: '#0b7a75', walls: '#17233f', yellow: '#ffdd55' } as const;
const TILES = ['#ffd966', '#ffa8a0', '#a5e3ff', '#bdeb9a', '#dcc2ff', '#ffc48a'] as const;
const COLUMNS = 3;
const GAP = 10;

/** Six mazes on coloured tiles, in a row above the title and a row below it. */
export class Tiles implements CoverDesign {
  readonly inks = { text: INK.paper, accent: COLOURS.yellow };

  draw(wrap: CoverWrap, { title, author, count, readers, mazes }: CoverContent): Graphic[] {
    const safe = wrap.safe(wrap.front);
    const frame = inset(safe, -6, -6, -6);
    const width = (frame.width - (COLUMNS - 1) * GAP) / COLUMNS;
    const height = Math.min(1.3 * width, 0.29 * frame.height);
    const tiles = TILES.flatMap((floor, at) => {
      const y = at < COLUMNS ? frame.y : frame.y + frame.height - height;
      const box: Box = { x: frame.x + (at % COLUMNS) * (width + GAP), y, width, height };
      const maze = colouredMaze(mazes[at % mazes.length], inset(box, 15, 15, 15), {
        walls: COLOURS.walls,
        floor: INK.paper,
      });
      return [filled(roundedBox(box, 14), floor), ...maze];
    });
    const middle = inset(safe, height + GAP, height + GAP);
    const lines = [[count, readers].filter(Boolean).join('  •  '), ...(author ? [author] : [])];
    const step = Math.min(30, 0.14 * middle.height);
    const room = inset(middle, 0, lines.length * step + 4);
    return [
      filled(polygon(cornersOf(wrap.whole)), COLOURS.ground),
      ...tiles,
      ...titleIn(room, title, [INK.paper, COLOURS.yellow]),
      ...lines.map((words, at) => {
        const centre = { x: safe.x + safe.width / 2, y: room.y + room.height + (at + 0.5) * step };
        return lineAt(centre, words, 0.66 * step, at === 0 ? COLOURS.yellow : INK.paper, safe.width);
      }),
    ];
  }
}
