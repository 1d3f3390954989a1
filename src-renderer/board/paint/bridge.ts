import { Brush, box, disc, spaced } from '../places/brush';
import { DECK } from '../scene/shapes';
import { mix, type Palette } from './palette';

/** How far the planks and the shadow reach from the bridge's centre, in hundredths of a cell. */
const PLANKS = 62;
const SHADOW = 72;
export const BRIDGE_REACH = SHADOW + 2;

/** Draws the shadow at both ends of the tunnel under a horizontal bridge. */
export function drawTunnelShadow(context: CanvasRenderingContext2D, { ink }: Palette): void {
  const dark = context.createLinearGradient(0, -SHADOW, 0, SHADOW);
  for (const [stop, alpha] of [
    [0, '00'],
    [0.13, '38'],
    [0.27, 'b0'],
  ] as const)
    for (const end of [stop, 1 - stop]) dark.addColorStop(end, ink + alpha);
  context.fillStyle = dark;
  context.fillRect(-42, -SHADOW, 84, 2 * SHADOW);
}

/** Draws a horizontal bridge: planks between two curved rails. `tint` is the colour of its mark. */
export function drawDeck(context: CanvasRenderingContext2D, palette: Palette, tint?: string): void {
  const brush = new Brush(context, 0);
  const rail = 100 * DECK.rail;
  const planks = tint ?? mix(palette.floor, palette.wall, 0.32);
  brush.fill(box(0, 0, PLANKS, rail, 4), planks);
  const joints = spaced(PLANKS - 16, 18).map((x) => `M${x} ${-rail}V${rail}`);
  brush.stroke(joints.join(''), mix(planks, palette.ink, 0.4), 3);
  for (const side of [-1, 1]) {
    const [end, bow] = [side * 50, side * rail];
    const line = `M-50 ${end}C-50 ${bow} -44 ${bow} -26 ${bow}H26C44 ${bow} 50 ${bow} 50 ${end}`;
    brush.stroke(line, palette.ink, 16, 0.45);
    brush.stroke(line, palette.border, 11);
    brush.fill(disc(-50, end, 10) + disc(50, end, 10), palette.border);
  }
}
