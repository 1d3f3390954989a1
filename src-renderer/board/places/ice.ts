import { disc, scaledPolygon, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** Faceted ice under snow, on a frozen lake. */
export const ice: PlaceStyle = {
  floor(brush, colours, { corners, reach }) {
    brush.clipped(scaledPolygon(corners), () => {
      brush.fill(scaledPolygon(corners, 0.96), colours['floor-alt'], brush.between(0.2, 1));
      // The bands of shine are broad, because a thin one would look like a crack.
      const x = brush.between(-30, 10);
      const band = (from: number, width: number): string =>
        `M${x + from + 0.8 * reach} ${-reach}h${width}l${-1.6 * reach} ${2 * reach}h${-width}z`;
      if (brush.chance(0.55)) brush.fill(band(0, 26) + band(34, 11), colours['floor-detail'], 0.5);
    });
    for (let left = brush.between(-2, 4); left > 0; left--) {
      const { x, y } = brush.spot(34);
      brush.fill(disc(x, y, brush.between(1.8, 4)), colours['floor-detail']);
    }
  },
  wall(brush, { end, half }) {
    const bank = (side: number): { x: number; y: number }[] =>
      spaced(end, 25).map((x) => ({ x: -side * x, y: side * half * brush.between(0.75, 1.2) }));
    return (
      scaledPolygon([...bank(-1), ...bank(1)]) +
      brush.lump(-end, 0, half + 3, half + 3, 6) +
      brush.lump(end, 0, half + 3, half + 3, 6)
    );
  },
  wallDetails(brush, colours, { end, half }) {
    const rise = half * 0.8;
    for (const x of spaced(end - 22, 28)) {
      const peak = x + brush.between(-8, 8);
      brush.fill(`M${x - 16} ${-rise}H${x + 14}L${peak} ${rise}z`, colours['wall-light'], brush.between(0.3, 0.65));
      brush.fill(`M${x + 14} ${-rise / 2}L${x + 24} ${rise}H${peak}z`, colours['wall-face'], 0.22);
    }
    brush.stroke(`M${-end} ${2 - rise}H${end}`, colours['wall-light'], 3, 0.8);
    for (const x of [-end, end]) brush.fill(brush.lump(x, -1, half * 0.8, half * 0.8, 6), colours['wall-light'], 0.7);
  },
  lamp(brush, colours) {
    const spires = 'M-5 7L-6-14 0-26 6-14 5 7zM-5 7L-14-4-15-14-6-8zM5 7L6-6 15-11 13-1z';
    brush.glow(colours.lamp, 40, 0.7, { x: 0, y: -7 });
    brush.stroke(spires, colours['wall-face'], 3);
    brush.fill(spires, colours.lamp);
    brush.fill('M-5 7L-6-14 0-26V7zM-5 7L-14-4-15-14z', colours.trim, 0.85);
  },
};
