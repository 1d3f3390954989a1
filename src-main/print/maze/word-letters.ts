import { outlineOf } from '#main/engine/making/outlines';
import type { Drawable } from '#main/formats/drawing';
import { cornersOf, type Polyline } from '#shared/drawing/paths';
import { wordOfMask } from '#shared/maze/text-mask';

/** For a maze in the shape of a word, strips that cover its letters. Without a tint on them the word is hard to read. */
export function* lettersOf({ grid, data }: Drawable): Iterable<Polyline> {
  const mask = data.recipe?.mask;
  if (grid.build || mask === undefined || wordOfMask(mask) === undefined) return;
  const { width, height } = grid;
  const { contains } = outlineOf(mask);
  const isLetter = (x: number, y: number): boolean =>
    x < width && !grid.isSolid(grid.cellOf([x, y]) ?? 0) && contains((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = x;
      while (isLetter(x, y)) x++;
      if (x > from) yield cornersOf({ x: from, y, width: x - from, height: 1 });
    }
  }
}
