import { box, disc, scaledPolygon, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** Clipped hedges in flower on a mown lawn, with garden lanterns. */
export const hedge: PlaceStyle = {
  floor(brush, colours, { corners, isOdd }) {
    if (isOdd) brush.fill(scaledPolygon(corners), colours['floor-alt']);
    for (let left = brush.between(-0.6, 3); left > 0; left--) {
      const { x, y } = brush.spot(30);
      // Round leaves: pointed blades would look like a small trap.
      brush.fill(`M${x} ${y + 5}c-9 0-12-6-10-9s9 0 10 7c0-9 5-14 8-11s0 11-8 13z`, colours['floor-detail']);
    }
    if (!brush.chance(0.3)) return;
    const { x, y } = brush.spot(28);
    brush.fill(disc(x - 4, y, 3.8) + disc(x + 4, y, 3.8) + disc(x, y - 6, 3.8), colours['floor-detail']);
  },
  wall(brush, { end, half }) {
    const bushes = spaced(end, 15).map((x) => disc(x, brush.between(-2.5, 2.5), half * brush.between(1, 1.28)));
    return box(0, 0, end, half * 0.75) + bushes.join('');
  },
  wallDetails(brush, colours, { end, half }) {
    for (const x of spaced(end - 5, 11)) {
      const [shade, light] = [brush.spot(3), brush.spot(3.5)];
      brush.fill(disc(x + shade.x, half * 0.4 + shade.y, 4.2, 3), colours['wall-face'], 0.32);
      brush.fill(disc(x + light.x, light.y - half * 0.3, brush.between(3, 5.5), 3.2), colours['wall-light'], 0.7);
    }
    if (!brush.chance(0.25)) return;
    for (const x of spaced(15, 15)) brush.fill(disc(x + brush.between(-4, 4), brush.between(-7, 7), 2.9), colours.trim);
  },
  lamp(brush, colours) {
    brush.fill(disc(0, -1, 11), colours['wall-face']);
    brush.fill(disc(0, -3, 9), colours.lamp);
    brush.fill(box(0, -12, 5, 2, 1), colours['wall-face']);
    brush.glow(colours.lamp, 30, 0.6);
  },
};
