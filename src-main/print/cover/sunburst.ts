import { filled, type Graphic, group, INK, stroked } from '#shared/drawing/graphics';
import { cornersOf, polygon, roundedBox } from '#shared/drawing/paths';
import type { Box, Spot } from '#shared/grid/geometry';
import { drawArt } from '../book/end-pictures';
import { inset } from '../pages/page-layout';
import type { CoverContent, CoverDesign, CoverMaze } from './design';
import { lineAt, onBand, titleIn } from './lettering';
import { colouredMaze } from './maze-art';
import type { CoverWrap } from './wrap';

const COLOURS = { sun: '#ffc928', ray: '#ffdb5e', dark: '#1d2a63', red: '#ef3e46', sky: '#5fd3ff' } as const;
const RAYS = 18;
const TILT = -3;

/** For children: one maze on a white card, between the figures of its story, in front of yellow rays. */
export class Sunburst implements CoverDesign {
  readonly inks = { text: COLOURS.dark, accent: COLOURS.red };

  draw(wrap: CoverWrap, { title, author, count, readers, mazes }: CoverContent): Graphic[] {
    const safe = wrap.safe(wrap.front);
    const unit = safe.height / 100;
    const middle = safe.x + safe.width / 2;
    const card = inset(safe, 36 * unit, (author ? 9 : 4) * unit, 0.07 * safe.width);
    const about = [count, readers].filter(Boolean).join('  •  ');
    const band = lineAt({ x: middle, y: safe.y + 30 * unit }, about, 3.4 * unit, INK.paper, 0.85 * safe.width);
    const foot = { x: middle, y: safe.y + 97.5 * unit };
    return [
      filled(polygon(cornersOf(wrap.whole)), COLOURS.sun),
      filled(raysFrom({ x: middle, y: card.y + card.height / 2 }, 2 * wrap.width), COLOURS.ray),
      this.card(card, mazes[0]),
      ...titleIn({ ...safe, height: 25 * unit }, title, [INK.paper, COLOURS.sky], COLOURS.dark),
      ...onBand(band, COLOURS.red),
      ...(author ? [lineAt(foot, author, 3.4 * unit, COLOURS.dark, safe.width)] : []),
    ];
  }

  private card({ x, y, width, height }: Box, sample: CoverMaze): Graphic {
    const box = { x: -width / 2, y: -height / 2, width, height };
    const size = 0.3 * Math.min(width, height);
    const [start, finish] = [sample.pictures?.start, sample.pictures?.finish];
    const margin = (start || finish ? 0.3 : 0.22) * size;
    const colours = { walls: COLOURS.dark, floor: INK.paper, route: COLOURS.red };
    const corner = { x: width / 2 - 0.24 * size, y: height / 2 - 0.36 * size };
    const items = [
      filled(roundedBox({ ...box, x: box.x + 7, y: box.y + 9 }, 22), COLOURS.red),
      { ...stroked(roundedBox(box, 22), COLOURS.dark, 5), fill: INK.paper },
      ...colouredMaze(sample, inset(box, margin, margin, margin), colours),
      ...(start ? drawArt(start, { x: -corner.x, y: -corner.y }, size) : []),
      ...(finish ? drawArt(finish, corner, size) : []),
    ];
    return group(items, { x: x + width / 2, y: y + height / 2 }, TILT);
  }
}

function raysFrom(centre: Spot, reach: number): string {
  const tip = (turns: number): Spot => ({
    x: centre.x + reach * Math.cos((2 * Math.PI * turns) / RAYS),
    y: centre.y + reach * Math.sin((2 * Math.PI * turns) / RAYS),
  });
  return Array.from({ length: RAYS }, (_, ray) => polygon([centre, tip(ray), tip(ray + 0.5)])).join('');
}
