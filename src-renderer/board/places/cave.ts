import { box, disc, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** Heaped boulders on damp ground, lit by toadstools. */
export const cave: PlaceStyle = {
  floor(brush, colours) {
    for (let left = 2; left > 0; left--) {
      const { x, y } = brush.spot(20);
      brush.glow(colours['floor-alt'], 46, 1, { x: x / 4, y: y / 4 });
      brush.fill(disc(x, y, brush.between(14, 28), brush.between(9, 16)), colours['floor-alt'], 0.7);
    }
    for (let left = brush.between(-1, 4); left > 0; left--) {
      const { x, y } = brush.spot(34);
      const size = brush.between(3, 7);
      brush.fill(brush.lump(x, y, size, size * 0.75), colours['floor-detail']);
    }
  },
  wall(brush, { end, half }) {
    const stones = spaced(end, 25).map((x) => brush.lump(x, brush.between(-2, 2), 16, half * brush.between(1, 1.35)));
    return box(0, 0, end, half * 0.75) + stones.join('');
  },
  wallDetails(brush, colours, { end, half }) {
    for (const x of spaced(end, 25)) {
      const size = brush.between(0.5, 0.75);
      brush.fill(brush.lump(x + 3, half * 0.3, 11, half * 0.6, 5), colours['wall-face'], 0.3);
      brush.fill(
        brush.lump(x - 1, -half * 0.2, 15 * size, half * size, 5),
        colours['wall-light'],
        brush.between(0.35, 0.8),
      );
    }
    if (!brush.chance(0.2)) return;
    for (const x of spaced(9, 9)) brush.fill(disc(x, brush.between(-6, 6), brush.between(1.8, 3)), colours.trim);
  },
  lamp(brush, colours) {
    brush.glow(colours.lamp, 38, 0.6, { x: 0, y: -5 });
    for (const [x, y, size] of [
      [-4, -9, 11],
      [9, 1, 7],
    ]) {
      const cap = `M${x - size} ${y}a${size} ${size * 0.9} 0 0 1 ${2 * size} 0z`;
      brush.fill(box(x, y + size / 2, size / 4, size * 0.7, 1), '#e9fffb');
      brush.stroke(cap, colours['wall-face'], 3);
      brush.fill(cap, colours.lamp);
      brush.fill(disc(x - size / 3, y - size / 2, size / 5), '#e9fffb');
    }
  },
};
