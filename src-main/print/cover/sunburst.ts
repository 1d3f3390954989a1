import { filled, type Graphic, group, INK, stroked } from '#shared/drawing/graphics';
import { cornersOf, polygon, roundedBox } from '#shared/drawing/paths';
import type { Box, Spot } from '#shared/grid/geometry';
import { drawArt } from '../book/end-pictures';
import { inset } from '../pages/page-layout';
import type { CoverContent, CoverDesign, CoverMaze } from './design';
import { lineAt, onBand, titleIn } from './lettering';
import { colouredMaze } from './maze-art';
import type { CoverWrap } from './wrap';

const COLOURS = { sky: '#52c7f5', ray: '#7ad6fa', dark: '#1d2a63', red: '#ef3e46', yellow: '#ffd83d' } as const;
const RAYS = 18;
const TILT = -3;

/** For children: one maze on a white card, among the heroes of the book's stories, in front of blue rays. */
export class Sunburst implements CoverDesign {
  readonly inks = { text: COLOURS.dark, accent: COLOURS.red };

  draw(wrap: CoverWrap, { title, author, count, readers, mazes }: CoverContent): Graphic[] {
    const safe = wrap.safe(wrap.front);
    const unit = safe.height / 100;
    const middle = safe.x + safe.width / 2;
    const room = inset(safe, 36 * unit, (author ? 9 : 4) * unit, 0.09 * safe.width);
    const card = inset(room, 0, 0, Math.max(0, (room.width - 1.1 * room.height) / 2));
    const about = [count, readers].filter(Boolean).join('  •  ');
    const band = lineAt({ x: middle, y: safe.y + 30 * unit }, about, 3.4 * unit, INK.paper, 0.85 * safe.width);
    const foot = { x: middle, y: safe.y + 97.5 * unit };
    return [
      filled(polygon(cornersOf(wrap.whole)), COLOURS.sky),
      filled(raysFrom({ x: middle, y: card.y + card.height / 2 }, 2 * wrap.width), COLOURS.ray),
      this.card(card, mazes[0]),
      ...heroesAround(card, safe, mazes),
      ...titleIn({ ...safe, height: 25 * unit }, title, [INK.paper, COLOURS.yellow], COLOURS.dark),
      ...onBand(band, COLOURS.red),
      ...(author ? [lineAt(foot, author, 3.4 * unit, COLOURS.dark, safe.width)] : []),
    ];
  }

  private card({ x, y, width, height }: Box, sample: CoverMaze): Graphic {
    const box = { x: -width / 2, y: -height / 2, width, height };
    const colours = { walls: COLOURS.dark, floor: INK.paper, route: COLOURS.red };
    const items = [
      filled(roundedBox({ ...box, x: box.x + 7, y: box.y + 9 }, 22), COLOURS.red),
      { ...stroked(roundedBox(box, 22), COLOURS.dark, 5), fill: INK.paper },
      ...colouredMaze(sample, inset(box, 22, 22, 22), colours),
    ];
    return group(items, { x: x + width / 2, y: y + height / 2 }, TILT);
  }
}

/** Up to four different ones, at the corners of the card. */
function heroesAround(card: Box, safe: Box, mazes: readonly CoverMaze[]): Graphic[] {
  const ends = (['start', 'finish'] as const)
    .flatMap((end) => mazes.map(({ pictures }) => pictures?.[end]))
    .filter((art) => art !== undefined);
  const size = 0.23 * safe.width;
  const left = Math.max(safe.x + 0.4 * size, card.x - 0.3 * size);
  const right = 2 * safe.x + safe.width - left;
  const [top, bottom] = [card.y + 0.25 * size, card.y + card.height - 0.3 * size];
  const places = [
    { x: left, y: top },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: bottom },
  ];
  return [...new Set(ends)]
    .slice(0, places.length)
    .map((art, at) => group(drawArt(art, { x: 0, y: 0 }, size), places[at], places[at].x === left ? -8 : 8));
}

function raysFrom(centre: Spot, reach: number): string {
  const tip = (turns: number): Spot => ({
    x: centre.x + reach * Math.cos((2 * Math.PI * turns) / RAYS),
    y: centre.y + reach * Math.sin((2 * Math.PI * turns) / RAYS),
  });
  return Array.from({ length: RAYS }, (_, ray) => polygon([centre, tip(ray), tip(ray + 0.5)])).join('');
}
