import { between } from '#shared/grid/geometry';
import { box, disc, scaledPolygon, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** Inlaid sandstone between round columns, on glazed tiles, with bowls of fire. */
export const temple: PlaceStyle = {
  floor(brush, colours, { corners, isOdd }) {
    brush.fill(scaledPolygon(corners, 0.95), colours['floor-alt'], isOdd ? 1 : brush.between(0.35, 0.6));
    if (!isOdd) return;
    // The cell's own shape, turned so that its corners point at the sides.
    const turned = corners.map((corner, at) => between(corner, corners[(at + 1) % corners.length]));
    brush.fill(scaledPolygon(turned, 0.8), colours['floor-detail'], 0.6);
    brush.fill(scaledPolygon(turned, 0.52), colours['floor-alt']);
    if (brush.chance(0.5)) brush.fill(scaledPolygon(turned, 0.24), colours['floor-detail'], 0.6);
  },
  wall: (_, { end, half }) => box(0, 0, end, half * 0.92) + disc(-end, 0, half + 4) + disc(end, 0, half + 4),
  wallDetails(brush, colours, { end, half }) {
    brush.fill(box(0, 1.5 - half * 0.92, end, 1.5), colours['wall-light']);
    if (brush.chance(0.4)) {
      // Draw one unbroken line, because a row of studs would look like a weak wall.
      brush.stroke(`M${-end} 1H${end}`, colours.trim, 3.5, 0.8);
    } else {
      const frieze = spaced(end - 28, 15).map((x) => `M${x - 7.5} 4h4v-6h7v6h4`);
      brush.stroke(frieze.join(''), colours['wall-face'], 1.8, 0.45);
    }
    for (const x of [-end, end]) {
      brush.stroke(disc(x, 0, half + 3), colours['wall-face'], 2.5, 0.4);
      brush.fill(disc(x, 0, half + 2.5), colours['wall-light']);
      brush.fill(disc(x, 0, half - 2), colours.wall);
    }
  },
  lamp(brush, colours) {
    brush.fill(disc(0, 0, 14), colours.trim);
    brush.fill(disc(0, 0, 10.5), colours['wall-face']);
    brush.glow(colours.lamp, 36, 0.8, { x: 0, y: -4 });
    brush.fill('M0-21Q9-8 8-1A8 8 0 0 1-8-1Q-9-8 0-21z', colours.lamp);
    brush.fill(disc(0, -1, 3.5, 5), '#fffbe6');
  },
};
