import { oval } from '#shared/drawing/clipart';
import type { Spot } from '#shared/grid/geometry';
import type { PieceKind, PieceName } from '#shared/pieces/kind';
import { kindNamed } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { withAlpha } from '../places/brush';
import { ON_STAGES } from '../scene/piece-figures';
import type { FigureKind } from '../scene/scene';
import { drawDeck } from './bridge';
import { createCanvas, FONT, PathPen } from './canvas';
import { mix, type Palette } from './palette';
import { PUSH_STAGES, RACER_BODIES, RACER_EYES, RACER_STYLES } from './racer-art';

export type Subject = FigureKind | 'cracks' | 'cracksBadge' | 'stairsUp' | 'stairsDown' | 'deck';
type Drawing = (pen: FigurePen, palette: Palette, facing: Spot, style: number) => void;

/** In CSS pixels. */
const MIN_TAG_TEXT = 10;
/** In hundredths of a cell. */
const MAX_TAG_HEIGHT = 38;

/** Draws in a cell that runs from -50 to 50 both ways. */
class FigurePen extends PathPen {
  /** With a dark edge, so that it stands out on any floor. */
  body(path: string, colour: string, edge: string): void {
    this.stroke(path, edge, 9);
    this.fill(path, colour);
  }

  /** A piece's number. It is as large as the walls' prices, and never too small to read. */
  tag(text: string, colour: string, ground: string): void {
    const { context } = this;
    const cell = (100 * context.getTransform().a) / devicePixelRatio;
    const size = (100 * Math.max(MIN_TAG_TEXT, 4 + cell * 0.125)) / cell;
    Object.assign(context, { font: `700 ${size}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    const [width, height] = [context.measureText(text).width + 0.6 * size, 1.25 * size];
    // It lies on the piece, clear of the walls' prices. A small piece would vanish under it, and has it at the
    // corner that a hunter's signs leave free.
    const [x, y] = height < MAX_TAG_HEIGHT ? [0, 34 - height / 2] : [-32, -22 - height / 2];
    Object.assign(context, { fillStyle: ground, strokeStyle: colour, lineWidth: 0.09 * size });
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    context.fill();
    context.stroke();
    context.fillStyle = colour;
    context.fillText(text, x, y + 0.06 * size);
  }

  glow(colour: string, radius: number, strength: number): void {
    const gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, radius);
    for (const stop of [0, 0.25, 0.5, 0.75, 1])
      gradient.addColorStop(stop, withAlpha(colour, strength * (1 - stop) ** 2));
    this.context.fillStyle = gradient;
    this.context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  }
}

const HOOD = 'M0-39C9-30 31-19 31 9c0 9-1 15-3 21Q14 36 0 36T-28 30c-2-6-3-12-3-21 0-28 22-39 31-48z';
const DOORWAY = 'M-29 34V-6a29 29 0 0 1 58 0v40z';
const STAR = 'M0-17Q3 1 16 5 3 9 0 26-3 9-16 5-3 1 0-17z';
const CRACKS = [
  'M-2 2L-13-8l-3-13-11-7M-13-8l-15 3M-2 2l13-9 4-14 9-6M11-7l16 5M-2 2l3 14-10 13M1 16l15 9',
  'M3-1L-9-11l2-11-8-8M3-1l-15 8-6 13-10 4M-12 7l-16-5M3-1l13 7 5 16M16 6l8-13 6-3',
];
const RUBBLE =
  'M-7-41l10-2 4 8-8 5-7-4zM9-29l6 1v6l-7-1zM-14-27l5-1 1 5-5 1zM-4 33l9-2 4 8-7 5-8-4zM-15 25l6-2 2 6-6 2zM9 23l5 1-1 5-5-1z';
const WHITE = '#ffffff';

const DRAWINGS: Readonly<Record<Exclude<Subject, PieceName>, Drawing>> = {
  player(pen, { player, ink }, facing) {
    const x = facing.x * 6;
    const y = 5 + facing.y * 4;
    pen.glow(player, 240, 0.36);
    pen.body(HOOD, player, ink);
    pen.fill('M-28 30Q-14 36 0 36t28-6l2-8Q0 34-30 22z', `${ink}33`);
    pen.fill(oval(x * 0.6, y - 1, 20, 15), ink);
    pen.fill(oval(x - 7.5, y - 1, 4, 5.5) + oval(x + 7.5, y - 1, 4, 5.5), WHITE);
  },
  fallen(pen, { wall, ink }) {
    pen.body(HOOD, wall, ink);
    pen.fill(oval(0, 5, 21, 15), ink);
    pen.stroke('M-13 1l8 8m0-8l-8 8M5 1l8 8m0-8l-8 8', WHITE, 3.5);
  },
  ghost(pen, { hint }, facing) {
    const x = facing.x * 6;
    const y = 4 + facing.y * 4;
    pen.fill(HOOD, `${hint}40`);
    pen.stroke(HOOD, hint, 4);
    pen.fill(oval(x - 8, y, 4, 6) + oval(x + 8, y, 4, 6), hint);
  },
  // Dark with a light lip, so that they show on any floor.
  cracks(pen, { ink, trap }, _, style) {
    pen.stroke(CRACKS[style % CRACKS.length], ink, 10);
    pen.stroke(CRACKS[style % CRACKS.length], trap, 4);
  },
  // In a corner of a cell whose middle is covered.
  cracksBadge(pen, { ink, trap }) {
    pen.context.translate(28, 28);
    pen.body(oval(0, 0, 19), ink, trap);
    pen.context.scale(0.48, 0.48);
    pen.stroke(CRACKS[0], trap, 7);
  },
  // Light steps that rise, and dark ones that fall. Each leaves room for a label.
  stairsUp(pen, { hint, ink }) {
    pen.body('M-33 33V14h15V-4h17v-15h16v-14h18v66z', mix(hint, WHITE, 0.45), ink);
    pen.body('M-22-35l12 17h-24z', hint, ink);
  },
  stairsDown(pen, { hint, ink }) {
    const steps = 'M33 33V14H18V-4H1v-15h-16v-14h-18v66z';
    pen.stroke(steps, ink, 11);
    pen.fill(steps, ink);
    pen.stroke(steps, hint, 5);
    pen.body('M23-16l12-17h-24z', hint, ink);
  },
  deck({ context }, palette, facing) {
    context.rotate(Math.atan2(facing.y, facing.x));
    drawDeck(context, palette);
  },
  rubble(pen, { 'wall-weak': stone, ink }, facing) {
    pen.context.rotate(Math.atan2(facing.y, facing.x));
    pen.stroke(RUBBLE, ink, 3);
    pen.fill(RUBBLE, stone);
  },
  start(pen, { player, ink }) {
    pen.stroke(oval(0, 0, 20), ink, 15);
    pen.stroke(oval(0, 0, 20), player, 7);
  },
  exit(pen, { exit, ink }) {
    pen.glow(exit, 210, 0.6);
    pen.body(DOORWAY, exit, ink);
    pen.fill('M-20 34V-6a20 20 0 0 1 40 0v40z', `${ink}cc`);
    pen.fill(STAR, WHITE);
  },
  shutExit(pen, { exit, key, ink }) {
    pen.body(DOORWAY, ink, exit);
    pen.stroke('M-15-28v62M15-28v62M0-33v67', `${exit}88`, 3);
    pen.stroke('M-9 2v-8a9 9 0 0 1 18 0v8', ink, 11);
    pen.stroke('M-9 2v-8a9 9 0 0 1 18 0v8', key, 5);
    pen.body('M-15 2h30v22h-30z', key, ink);
    pen.fill(`${oval(0, 10, 4)}M-2 10h4v9h-4z`, ink);
  },
  rumour(pen, { key, ink }) {
    const mark = 'M-15-14a15 15 0 1 1 22 13Q0 3 0 11M0 27v1';
    pen.stroke(mark, ink, 16);
    pen.stroke(mark, key, 8);
  },
  // Shut lids for a hunter's eyes, and a letter Z. The style counts the moves for which sleep dust still works.
  asleep(pen, { hunter, ink, text, floor }, _, moves) {
    pen.fill('M-23-17H23V1H-23z', hunter);
    pen.stroke('M-20-8q8 8 15 0M5-8q7 8 15 0', ink, 4);
    const letters = 'M22-34h11l-11 12h11M37-58h16l-16 17h16';
    pen.stroke(letters, ink, 10);
    pen.stroke(letters, WHITE, 4.5);
    if (moves > 0) pen.tag(String(moves), text, floor);
  },
  woken(pen, { danger, ink }) {
    pen.body(oval(28, -28, 19), danger, ink);
    pen.stroke('M28-39v13M28-17v.5', WHITE, 7);
  },
  // In style 1 the eye keeps to a corner, since the middle shows something else.
  watched(pen, { hunter, ink }, _, style) {
    pen.fill('M-44-44h88v88h-88z', `${hunter}2e`);
    if (style === 1) pen.context.transform(0.7, 0, 0, 0.7, -24, -30);
    const eye = 'M-19 0Q0-20 19 0Q0 20-19 0z';
    pen.stroke(eye, ink, 9);
    pen.stroke(eye, hunter, 4);
    pen.fill(oval(0, 0, 5), hunter);
  },
  snare(pen, { hint, ink }) {
    pen.body(oval(0, 0, 30, 24), hint, ink);
    pen.fill('M-24 0l7-15 6 10 5-14 6 12 6-12 5 14 6-10 7 15-7 15-6-10-5 14-6-12-6 12-5-14-6 10z', ink);
  },
  decoy(pen, { key, ink }) {
    pen.body(`M-24 16q8-6 8-24a16 16 0 0 1 32 0q0 18 8 24z${oval(0, 23, 5)}`, key, ink);
    pen.stroke('M-34-6q-1-12 7-21M34-6q1-12-7-21', key, 4);
  },
  aim(pen, { hint, ink }) {
    const sights = `${oval(0, 0, 33)}M0-44v18M0 44V26M-44 0h18M44 0H26`;
    pen.stroke(sights, ink, 11);
    pen.stroke(sights, hint, 6);
  },
  otherAim(pen, { hint, ink }) {
    pen.stroke(oval(0, 0, 13), ink, 9);
    pen.stroke(oval(0, 0, 13), hint, 4);
  },
  covered(pen, { hint }) {
    pen.fill('M-46-46h92v92h-92z', `${hint}40`);
  },
  runner(pen, { routes, ink }, _, style) {
    pen.body(oval(0, 0, 24), routes[style], ink);
  },
  racer(pen, { routes, ink }, facing, seat) {
    const [colour, y] = [routes[RACER_STYLES[seat]], RACER_EYES[seat]];
    pen.glow(colour, 95, 0.7);
    pen.body(RACER_BODIES[seat], colour, ink);
    for (const x of [-11, 11]) {
      pen.fill(oval(x + facing.x * 2, y, 9, 11), WHITE);
      pen.fill(oval(x + facing.x * 5, y + facing.y * 4, 5), ink);
    }
  },
  fallenRacer(pen, { wall, ink }, _, seat) {
    pen.body(RACER_BODIES[seat], wall, ink);
    pen.stroke(`M-16 ${RACER_EYES[seat] - 5}l10 10m0-10l-10 10m22-10l10 10m0-10l-10 10`, ink, 5);
  },
  racerStart(pen, { routes, ink }, _, seat) {
    pen.context.scale(0.55, 0.55);
    pen.stroke(RACER_BODIES[seat], ink, 22);
    pen.stroke(RACER_BODIES[seat], routes[RACER_STYLES[seat]], 10);
  },
  pushRing(pen, { text, danger }, _, stage) {
    const arc = new Path2D();
    arc.arc(0, 0, 62, -Math.PI / 2, 2 * Math.PI * (stage / PUSH_STAGES - 0.25));
    pen.stroke(oval(0, 0, 62), `${text}40`, 12);
    pen.stroke(arc, danger, 12);
  },
  exitArrow(pen, { exit, ink }) {
    pen.body(oval(0, 0, 43), ink, exit);
    pen.fill('M28 0l-48-24 12 24-12 24z', exit);
  },
  costTag(pen, { danger, background }, _, amount) {
    const { context } = pen;
    Object.assign(context, { font: `800 50px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    Object.assign(context, { fillStyle: danger, strokeStyle: background, lineWidth: 14, lineJoin: 'round' });
    context.strokeText(`−${amount}`, 0, 0);
    context.fillText(`−${amount}`, 0, 0);
  },
  ring(pen, { text }) {
    pen.stroke(oval(0, 0, 46), text, 5);
  },
  damageTag(pen, { danger, floor }, _, amount) {
    pen.tag(amount > 0 ? `−${amount}` : '0', danger, floor);
  },
  healingTag(pen, { text, floor }, _, amount) {
    pen.tag(`+${amount}`, text, floor);
  },
  head(pen, { player }) {
    pen.glow(player, 200, 0.7);
    pen.fill(oval(0, 0, 28), player);
    pen.fill(oval(0, 0, 16), WHITE);
  },
};

/** How many cells a picture reaches beyond its own, for its glow. */
const REACH: Partial<Record<Subject, number>> = {
  player: 2,
  exit: 2,
  head: 2,
  ...Object.fromEntries(PIECE_KINDS.map(({ name, glow }) => [name, glow ? 0.4 : 0])),
  damageTag: 0.5,
  healingTag: 0.5,
  ...Object.fromEntries(PIECE_KINDS.filter(({ shape }) => shape === 'side').map(({ name }) => [name, 0.05])),
  racer: 0.5,
  pushRing: 0.2,
  costTag: 0.3,
  deck: 0.2,
  asleep: 0.2,
  woken: 0.1,
  cracksBadge: 0.05,
};
const KEPT_PICTURES = 96;

function drawingOf(kind: PieceKind): Drawing {
  return (pen, { ink, [kind.name]: colour }, facing, style) => {
    if (kind.glow) pen.glow(colour, 85, kind.glow);
    for (const { d, fill, stroke, width = 1, opacity = 1 } of kind.draw({
      colour,
      ink,
      facing,
      on: style / ON_STAGES,
    })) {
      pen.context.globalAlpha = opacity;
      if (fill) pen.fill(d, fill);
      pen.context.globalAlpha = 1;
      if (stroke) pen.stroke(d, stroke, width);
    }
  };
}

/** The game's vector art, drawn at the exact size that it is shown at, so that it is crisp at any zoom. */
export class Art {
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(private readonly palette: Palette) {}

  /** A square canvas, centred on a cell of `size` device pixels. */
  picture(subject: Subject, size: number, facing: Spot = { x: 0, y: 1 }, style = 0): HTMLCanvasElement {
    const key = `${subject} ${size} ${facing.x.toFixed(1)} ${facing.y.toFixed(1)} ${style}`;
    let picture = this.pictures.get(key);
    if (!picture) {
      if (this.pictures.size >= KEPT_PICTURES) this.pictures.clear();
      const side = size + 2 * Math.ceil(size * (REACH[subject] ?? 0));
      const context = createCanvas(side, side);
      context.setTransform(size / 100, 0, 0, size / 100, side / 2, side / 2);
      const kind = kindNamed(subject);
      const draw = kind ? drawingOf(kind) : DRAWINGS[subject as keyof typeof DRAWINGS];
      draw(new FigurePen(context), this.palette, facing, style);
      picture = context.canvas;
      this.pictures.set(key, picture);
    }
    return picture;
  }
}
