import type { Shades } from '../pixels/shades';
import { isInk } from './wall-slot';

/** In pixels: the side of the squares in which the direction of the walls is measured. */
const WINDOW = 6;
/** In radians. */
const TOLERANCE = Math.PI / 14;
/** Of the straight pieces of wall in a round, hexagonal or triangular maze, only a third run across or down. */
const MOST_SLANTED = 0.5;

/** Whether most walls run neither across nor down, by the structure tensor of windows without corners and junctions. */
export function isSlanted(picture: Shades): boolean {
  const ink = (x: number, y: number): number => Number(isInk(picture, x, y));
  const step = Math.max(WINDOW, Math.ceil(Math.sqrt(picture.shades.length) / 300));
  let [straight, slanted] = [0, 0];
  for (let top = 0; top < picture.height; top += step) {
    for (let left = 0; left < picture.width; left += step) {
      let [xx, yy, xy] = [0, 0, 0];
      for (let y = top; y < top + WINDOW; y++) {
        for (let x = left; x < left + WINDOW; x++) {
          const [rising, falling] = [ink(x + 1, y - 1) - ink(x - 1, y + 1), ink(x + 1, y + 1) - ink(x - 1, y - 1)];
          const dx = 2 * (ink(x + 1, y) - ink(x - 1, y)) + falling + rising;
          const dy = 2 * (ink(x, y + 1) - ink(x, y - 1)) + falling - rising;
          [xx, yy, xy] = [xx + dx * dx, yy + dy * dy, xy + dx * dy];
        }
      }
      if (xx + yy < 12 * WINDOW || Math.hypot(xx - yy, 2 * xy) <= 0.7 * (xx + yy)) continue;
      straight++;
      if (Math.atan2(Math.abs(2 * xy), Math.abs(xx - yy)) / 2 > TOLERANCE) slanted++;
    }
  }
  return slanted > MOST_SLANTED * straight;
}
