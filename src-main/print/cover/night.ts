import { filled, type Graphic, INK, stroked } from '#shared/drawing/graphics';
import { cornersOf, polygon, segment } from '#shared/drawing/paths';
import { inset } from '../pages/page-layout';
import type { CoverContent, CoverDesign } from './design';
import { lineAt, titleIn } from './lettering';
import { colouredMaze } from './maze-art';
import type { CoverWrap } from './wrap';

const COLOURS = { ground: '#0f1b3d', walls: '#8fd8e8', cellLines: '#2f4277', gold: '#ffc13b' } as const;

/** For older readers: one large maze in light lines on dark blue, with a golden route. */
export class Night implements CoverDesign {
  readonly inks = { text: INK.paper, accent: COLOURS.gold };

  draw(wrap: CoverWrap, { title, author, count, readers, mazes }: CoverContent): Graphic[] {
    const safe = wrap.safe(wrap.front);
    const unit = safe.height / 100;
    const at = (down: number) => ({ x: safe.x + safe.width / 2, y: safe.y + down * unit });
    const about = [count, readers].filter(Boolean).join('  •  ').toLocaleUpperCase();
    // A figure brings a pale floor of its own.
    const colours =
      mazes[0].maze.data.depiction?.kind === 'shape'
        ? { walls: COLOURS.ground, floor: INK.paper, route: INK.solution }
        : { walls: COLOURS.walls, floor: COLOURS.ground, route: COLOURS.gold, cellLines: COLOURS.cellLines };
    return [
      filled(polygon(cornersOf(wrap.whole)), COLOURS.ground),
      ...colouredMaze(mazes[0], inset(safe, 33 * unit, (author ? 9 : 2) * unit, 8), colours),
      ...titleIn({ ...safe, height: 21 * unit }, title.toLocaleUpperCase(), [INK.paper]),
      stroked(segment(at(0).x - 5 * unit, at(23).y, at(0).x + 5 * unit, at(23).y), COLOURS.gold, 3),
      lineAt(at(27), about, 2.7 * unit, COLOURS.gold, safe.width),
      ...(author ? [lineAt(at(97.5), author, 3 * unit, INK.paper, safe.width)] : []),
    ];
  }
}
