import { box, disc, scaledPolygon } from './brush';
import type { PlaceStyle } from './place-style';

/** Iron troughs of molten metal on riveted plates, with furnaces at the joints. */
export const forge: PlaceStyle = {
  floor(brush, colours, { corners }) {
    brush.fill(scaledPolygon(corners, 0.94), colours['floor-alt'], brush.between(0.55, 1));
    for (const { x, y } of corners) brush.fill(disc(x * 0.62, y * 0.62, 3.2), colours['floor-detail']);
    if (brush.chance(0.5)) brush.glow(colours['floor-detail'], 40, 1, brush.spot(10));
  },
  wall: (_, { end, half }) =>
    box(0, 0, end, half) + box(-end, 0, half + 2, half + 2, 5) + box(end, 0, half + 2, half + 2, 5),
  wallDetails(brush, colours, { end, half }) {
    const channel = `M${-end} 0H${end}`;
    const hottest = brush.between(-20, 20);
    brush.fill(box(0, 1.2 - half, end, 1.2), colours['wall-light']);
    brush.stroke(channel, colours.lamp, half * 0.85);
    brush.stroke(`M${hottest - 16} 0h32`, colours.trim, half * 0.45);
    for (const x of [-end, end]) {
      brush.stroke(box(x, 0, half + 1, half + 1, 5), colours['wall-face'], 2.5, 0.5);
      brush.fill(box(x, 0, half + 1, half + 1, 5), colours.wall);
      brush.fill(disc(x, 1, 5), colours['wall-face'], 0.6);
      brush.fill(disc(x, -0.5, 4.2), colours['wall-light']);
    }
  },
  lamp(brush, colours) {
    brush.fill(disc(0, 0, 17), colours['wall-face']);
    brush.stroke(disc(0, 0, 15), colours.wall, 4);
    brush.fill(disc(0, 0, 11), colours.lamp);
    brush.fill(disc(0, 0, 7), colours.trim);
    brush.glow('#fff4cf', 16, 0.9);
  },
};
