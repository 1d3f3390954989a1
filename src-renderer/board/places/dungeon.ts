import { box, disc, scaledPolygon, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** Mossy masonry on flagstones, lit by torches. */
export const dungeon: PlaceStyle = {
  floor(brush, colours, { corners, reach }) {
    // Square joints would hide where a triangle ends.
    if (corners.length === 3)
      return brush.fill(scaledPolygon(corners, 0.88), colours['floor-alt'], brush.between(0.7, 1));
    const slab = scaledPolygon(corners, 0.95);
    const [split, isUpright] = [brush.between(-14, 14), brush.chance(0.5)];
    const stone = (a: number, b: number, rx: number, ry: number): void => {
      const path = isUpright ? box(a, b, rx - 2, ry - 2, 6) : box(b, a, ry - 2, rx - 2, 6);
      brush.fill(path, colours['floor-alt'], brush.between(0.6, 1));
      if (brush.chance(0.25)) brush.fill(path, colours['floor-detail'], 0.6);
    };
    brush.clipped(slab, () => {
      const half = reach / 2;
      stone(-half, 0, half, reach);
      stone(half, (split - reach) / 2, half, (split + reach) / 2);
      stone(half, (split + reach) / 2, half, (reach - split) / 2);
    });
  },
  wall: (_, { end, half }) =>
    box(0, 0, end, half) + box(-end, 0, half + 2, half + 2, 3) + box(end, 0, half + 2, half + 2, 3),
  wallDetails(brush, colours, { end, half }) {
    const brick = (end - half) / 3;
    for (const x of spaced(2 * brick, 2 * brick)) {
      brush.fill(
        box(x, 0, brick, half),
        colours[brush.chance(0.5) ? 'wall-light' : 'wall-face'],
        brush.between(0, 0.25),
      );
      brush.fill(box(x, 1.5 - half, brick - 1, 1.5), colours['wall-light'], 0.8);
      brush.fill(box(x + brick, 0, 1.2, half), colours['wall-face'], 0.5);
    }
    if (brush.chance(0.25)) {
      const x = brush.between(-18, 18);
      brush.fill(disc(x, 4, 9, 6) + disc(x + 9, 0, 6, 5) + disc(x - 9, 7, 6, 3.5), colours.trim, 0.9);
    }
    for (const x of [-end, end]) {
      brush.stroke(box(x, 0, half + 1.5, half + 1.5, 3), colours['wall-face'], 2, 0.45);
      brush.fill(box(x, 0, half + 1, half + 1, 3), colours.wall);
      brush.fill(box(x, 0, half - 2.5, half - 2.5, 2), colours['wall-light'], 0.7);
    }
  },
  lamp(brush, colours) {
    brush.fill(disc(0, 1, 10, 8), colours['wall-face']);
    brush.glow(colours.lamp, 36, 0.8, { x: 0, y: -6 });
    brush.fill('M1-25C3-15 9-12 9-4A9 9 0 0 1-9-4C-9-10-5-11-4-16-2-16 0-20 1-25z', colours.lamp);
    brush.fill('M0-12Q5-6 4-2A4 4 0 0 1-4-2Q-4-7 0-12z', '#fff4cf');
  },
};
