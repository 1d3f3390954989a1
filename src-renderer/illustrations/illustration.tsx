import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wholeOf } from '#shared/grid/area';
import { type Cell, type Grid, Side } from '#shared/grid/grid';
import type { Board } from '../board/board';
import type { Subject } from '../board/paint/art';
import { createCanvas, FONT, PathPen } from '../board/paint/canvas';
import { MIN_PRICE_SCALE, MIN_SCENERY_SCALE } from '../board/paint/vector-painter';
import type { Terrain } from '../board/scene/scene';
import { cellsAcross, traceEdge } from '../board/scene/shapes';
import { useShell } from '../widgets/shell-context';

/** Every picture is drawn in this box, with the origin in its middle, and then cropped to its canvas. */
const BOX = { width: 320, height: 200 } as const;

export type Draw = (pen: PicturePen) => void;

/** Where the middle of something goes, how many units of the box one of its own takes, and its turn in degrees. */
interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  readonly turn?: number;
}

/** Draws the pictures of cards, from SVG paths and from the board's own painters. */
export class PicturePen extends PathPen {
  constructor(
    context: CanvasRenderingContext2D,
    private readonly board: Board,
  ) {
    super(context);
  }

  placed({ x = 0, y = 0, scale = 1, turn = 0 }: Placing, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.rotate((turn * Math.PI) / 180);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  /** Inside `draw`, the unit is a cell and the origin is the maze's corner. */
  inMaze({ geometry }: Grid, placing: Placing, draw: () => void): void {
    this.placed(placing, () => this.placed({ x: -geometry.width / 2, y: -geometry.height / 2 }, draw));
  }

  /** Covers the whole box, with colours that run from the middle to the corners. */
  wash(...colours: string[]): void {
    const { width, height } = BOX;
    const gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, Math.hypot(width, height) / 2);
    for (const [at, colour] of colours.entries()) gradient.addColorStop(at / Math.max(1, colours.length - 1), colour);
    this.context.fillStyle = gradient;
    this.context.fillRect(-width / 2, -height / 2, width, height);
  }

  /** A rounded rectangle round the origin, with a shadow. */
  sheet(width: number, height: number, colour: string, radius = 3): void {
    const { context, pixels } = this;
    context.save();
    Object.assign(context, { fillStyle: colour, shadowColor: '#00000066' });
    Object.assign(context, { shadowBlur: 12 * pixels, shadowOffsetY: 4 * pixels });
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, radius);
    context.fill();
    context.restore();
  }

  text(text: string, y: number, size: number, colour: string): void {
    const font = `750 ${size}px ${FONT}`;
    Object.assign(this.context, { font, fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
    this.context.fillText(text, 0, y);
  }

  /** The maze as the board shows it. */
  terrain(terrain: Terrain): void {
    const { width, height } = terrain.grid.geometry;
    // The board leaves scenery and prices out of smaller cells, so they are painted large and shrunk.
    const smallest = (terrain.isCloseUp ? MIN_PRICE_SCALE : MIN_SCENERY_SCALE) * devicePixelRatio;
    const cell = Math.ceil(Math.max(this.pixels, terrain.place ? smallest : 0));
    const canvas = document.createElement('canvas');
    const pixels = Math.ceil(cell * cellsAcross(terrain.grid) + 1);
    const scale = this.board.paintInto(canvas, pixels / devicePixelRatio, terrain);
    const side = canvas.width / scale;
    this.context.drawImage(canvas, (width - side) / 2, (height - side) / 2, side, side);
  }

  /** The maze as it is printed. */
  walls(grid: Grid, colour: string, width: number): void {
    const path = new Path2D();
    for (const [cell, way] of grid.geometry.sidesIn(wholeOf(grid.geometry)))
      if (grid.side(cell, way) !== Side.Passage) traceEdge(path, grid.geometry.edge(cell, way), 1);
    this.stroke(path, colour, width);
  }

  route({ geometry }: Grid, cells: readonly Cell[], colour: string, width: number): void {
    const spots = cells.map((cell) => geometry.centre(cell));
    this.stroke(`M${spots.map(({ x, y }) => `${x} ${y}`).join('L')}`, colour, width);
  }

  piece({ geometry }: Grid, subject: Subject, cell: Cell, scale = 1, style = 0): void {
    const size = Math.ceil(this.pixels * scale);
    const picture = this.board.art.picture(subject, size, undefined, style);
    const side = (picture.width / size) * scale;
    const { x, y } = geometry.centre(cell);
    this.context.drawImage(picture, x - side / 2, y - side / 2, side, side);
  }

  /** How many device pixels the present unit takes. */
  private get pixels(): number {
    const { a, b } = this.context.getTransform();
    return Math.hypot(a, b);
  }
}

/** The last picture that each function drew, and the size and appearance that it has. */
const drawn = new WeakMap<Draw, { readonly key: string; readonly picture: HTMLCanvasElement }>();
/** Each new picture is drawn in a task of its own, so that a panel with many opens at once and takes input meanwhile. */
let queue: Promise<unknown> = Promise.resolve();

function pictureOf(draw: Draw, board: Board, { width, height }: HTMLCanvasElement): HTMLCanvasElement {
  const context = createCanvas(width, height);
  context.imageSmoothingQuality = 'high';
  const pen = new PicturePen(context, board);
  const scale = Math.max(width / BOX.width, height / BOX.height);
  pen.placed({ x: width / 2, y: height / 2, scale }, () => draw(pen));
  return context.canvas;
}

/** A picture that fills the size which the style sheet gives it. It is drawn again when `draw` is another function. */
export function Illustration({ draw }: { draw: Draw }): VNode {
  const { board, preferences } = useShell();
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const keyNow = (): string => {
      const { dataset, lang } = document.documentElement;
      return [canvas.width, canvas.height, dataset.theme, lang, preferences.get('places')].join();
    };
    const show = (): void => {
      if (!canvas.isConnected || canvas.width === 0 || canvas.height === 0) return;
      const [key, last] = [keyNow(), drawn.get(draw)];
      const picture = last?.key === key ? last.picture : pictureOf(draw, board, canvas);
      drawn.set(draw, { key, picture });
      canvas.getContext('2d')?.drawImage(picture, 0, 0);
    };
    const observer = new ResizeObserver(() => {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      if (drawn.get(draw)?.key === keyNow()) return show();
      queue = queue.then(() => new Promise((wake) => setTimeout(wake)));
      void queue.then(show);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [board, preferences, draw]);
  return <canvas ref={ref} />;
}
