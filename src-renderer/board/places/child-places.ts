import type { Brush } from './brush';
import { box, disc, scaledPolygon, spaced } from './brush';
import type { PlaceStyle } from './place-style';

/** The path of a flower or a starfish, with five round arms. */
function petals(reach: number, width: number): string {
  const angles = [0, 1, 2, 3, 4].map((at) => (2 * Math.PI * at) / 5);
  return angles.map((angle) => disc(reach * Math.sin(angle), -reach * Math.cos(angle), width)).join('');
}

/** Calls `draw` for up to `most` spots in a cell. */
function scatter(brush: Brush, most: number, draw: (x: number, y: number) => void): void {
  for (let left = brush.between(-0.5, most); left > 0; left--) {
    const { x, y } = brush.spot(30);
    draw(x, y);
  }
}

/** The walls of a sandcastle, with a tower at each end, and beach balls. */
export const beach: PlaceStyle = {
  floor(brush, colours) {
    scatter(brush, 2, (x, y) => brush.stroke(`M${x - 12} ${y}q6-6 12 0t12 0`, colours['floor-detail'], 3));
    scatter(brush, 5, (x, y) => brush.fill(disc(x, y, 1.6), colours['floor-detail']));
  },
  wall: (_, { end, half }) => box(0, 0, end, half * 0.85) + disc(-end, 0, half + 3) + disc(end, 0, half + 3),
  wallDetails(brush, colours, { end, half }) {
    for (const x of spaced(end - 24, 17)) brush.fill(box(x, -1, 5, half * 0.45, 2), colours['wall-light']);
    for (const x of [-end, end]) {
      brush.fill(disc(x, 0, half + 0.5), colours['wall-light']);
      brush.fill(disc(x, 0, half - 5), colours.wall);
    }
  },
  lamp(brush, colours) {
    brush.fill(disc(0, -2, 14), colours.trim);
    brush.fill('M0-2V-16A14 14 0 0 1 14-2zM0-2V12A14 14 0 0 1-14-2z', colours.lamp);
  },
};

/** Striped sugar canes on icing with sprinkles, and lollipops. */
export const sweets: PlaceStyle = {
  floor(brush, colours, { corners, isOdd }) {
    if (isOdd) brush.fill(scaledPolygon(corners), colours['floor-alt']);
    scatter(brush, 4, (x, y) => {
      const lean = brush.spot(5);
      brush.stroke(
        `M${x} ${y}l${lean.x} ${lean.y}`,
        brush.chance(0.5) ? colours.trim : colours['floor-detail'],
        3,
        0.7,
      );
    });
  },
  wall: (_, { end, half }) => box(0, 0, end + half * 0.9, half * 0.9, half * 0.9),
  wallDetails(brush, colours, { end, half }) {
    const rise = half * 0.9;
    const stripes = spaced(end - 18, 21).map((x) => `M${x} ${-rise}h7l-7 ${2 * rise}h-7z`);
    brush.fill(stripes.join(''), colours['wall-light'], 0.75);
  },
  lamp(brush, colours) {
    brush.fill(disc(0, -2, 15), colours.lamp);
    brush.stroke('M0-2a2.5 2.5 0 0 1 5 0a5.5 5.5 0 0 1-11 0a8.5 8.5 0 0 1 17 0', colours['wall-light'], 3);
  },
};

/** Wooden fences round a yard of straw, with sunflowers. */
export const farm: PlaceStyle = {
  floor(brush, colours, { corners, isOdd }) {
    if (isOdd) brush.fill(scaledPolygon(corners), colours['floor-alt']);
    scatter(brush, 3, (x, y) => brush.stroke(`M${x - 6} ${y - 7}l6 8v-11m0 11l6-8`, colours['floor-detail'], 2.5));
  },
  wall: (_, { end, half }) =>
    box(0, 0, end, half * 0.75) + box(-end, 0, half + 1, half + 1, 4) + box(end, 0, half + 1, half + 1, 4),
  wallDetails(brush, colours, { end, half }) {
    brush.stroke(`M${-end} 0H${end}`, colours['wall-face'], 1.5, 0.5);
    for (const y of [-0.4 * half, 0.4 * half])
      brush.stroke(`M${brush.between(14 - end, 0)} ${y}h${0.6 * end}`, colours['wall-light'], 2);
    for (const x of [-end, end]) {
      brush.fill(box(x, 0, half - 1, half - 1, 3), colours['wall-light']);
      brush.stroke(disc(x, 0, half * 0.4), colours['wall-face'], 1.5, 0.5);
    }
  },
  lamp(brush, colours) {
    brush.fill(petals(10, 7), colours.lamp);
    brush.fill(disc(0, 0, 6.5), colours['wall-face']);
  },
};

/** Coral in clear water, with bubbles and sea flowers. */
export const reef: PlaceStyle = {
  floor(brush, colours) {
    scatter(brush, 4, (x, y) => brush.stroke(disc(x, y, brush.between(2, 6)), colours['floor-detail'], 2));
  },
  wall(brush, { end, half }) {
    const knobs = spaced(end, 17).map((x) => disc(x, brush.between(-3, 3), half * brush.between(0.85, 1.15)));
    return box(0, 0, end, half * 0.65) + knobs.join('');
  },
  wallDetails(brush, colours, { end }) {
    for (const x of spaced(end - 4, 12))
      brush.fill(disc(x, brush.between(-4, 3), brush.between(1.5, 3.2)), colours['wall-light'], 0.85);
  },
  lamp(brush, colours) {
    brush.fill(petals(9, 6.5), colours.trim);
    brush.fill(disc(0, 0, 6), colours['wall-light']);
  },
};
