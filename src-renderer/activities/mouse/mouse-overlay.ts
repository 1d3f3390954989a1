import type { Camera } from '#renderer/board/camera';
import type { Cell } from '#shared/grid/grid';
import type { SquareMaze } from '#shared/maze/maze';
import { HEADINGS, type Pose } from '#shared/mouse/course';
import type { MarkingLayer, Markings } from '#shared/mouse/markings';

/** The colours of the protocol's letters. The program chooses them, so they are the same in every theme. */
const COLOURS: Readonly<Record<string, string>> = {
  k: '#000000',
  b: '#2f6bff',
  a: '#a0a4ab',
  c: '#19d3e0',
  g: '#2fcc55',
  o: '#ff9420',
  r: '#f23c3c',
  w: '#ffffff',
  y: '#ffe030',
  B: '#14307f',
  C: '#0c6c73',
  A: '#4a4d54',
  G: '#136b2a',
  O: '#80480f',
  R: '#801818',
  V: '#5c1a7f',
  Y: '#80700f',
};
/** Lets the start, the exits and a rival show through. */
const COLOUR_OPACITY = 0.6;
/** A longer text takes two rows, as in mms. */
const ROW_LENGTH = 5;
/** In CSS pixels. Smaller text would be noise, and comes back on zooming in. */
const SMALLEST_FONT = 6;
const SMALLEST_MOUSE = 14;
/** The width of a digit, as a share of the font's size. */
const DIGIT_WIDTH = 0.62;

/** Draws the mouse and its program's walls, colours and text, on a canvas of its own above the board. */
export class MouseOverlay {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'board-overlay' });
  private readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private readonly style = getComputedStyle(this.canvas);

  constructor(
    private readonly camera: Camera,
    private readonly maze: SquareMaze,
    private readonly markings: Markings,
  ) {}

  draw(pose: Pose, crashed: boolean): void {
    const { canvas, context } = this;
    const { width, height } = this.camera.view;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    context.lineJoin = context.lineCap = 'round';
    this.drawColours();
    this.drawWalls();
    this.drawMouse(pose, crashed);
    this.drawTexts();
  }

  private drawColours(): void {
    const { context } = this;
    const { scale } = this.camera;
    const inset = Math.floor(scale * 0.1);
    context.globalAlpha = COLOUR_OPACITY;
    this.eachInView('colour', (x, y, letter) => {
      context.fillStyle = COLOURS[letter];
      context.fillRect(x + inset, y + inset, scale - 2 * inset, scale - 2 * inset);
    });
    context.globalAlpha = 1;
  }

  private drawWalls(): void {
    const { context } = this;
    const { scale } = this.camera;
    const line = (x: number, y: number, right: number, down: number): void => {
      context.moveTo(x, y);
      context.lineTo(x + right, y + down);
    };
    context.beginPath();
    this.eachInView('northWall', (x, y) => line(x, y, scale, 0));
    this.eachInView('westWall', (x, y) => line(x, y, 0, scale));
    context.lineWidth = Math.max(1, scale * 0.13);
    context.strokeStyle = this.token('--danger');
    context.stroke();
  }

  private drawMouse({ x, y, heading }: Pose, crashed: boolean): void {
    const { context, camera } = this;
    const at = camera.toPixel({ x: x / 2, y: y / 2 });
    const size = Math.max(camera.scale, SMALLEST_MOUSE * camera.view.ratio);
    context.save();
    context.translate(at.x, at.y);
    context.rotate((heading / HEADINGS) * 2 * Math.PI);
    context.scale(size, size);
    context.beginPath();
    context.moveTo(0, -0.48);
    context.lineTo(0.36, 0.38);
    context.lineTo(0, 0.24);
    context.lineTo(-0.36, 0.38);
    context.closePath();
    context.lineWidth = 0.1;
    context.strokeStyle = this.token('--background');
    context.stroke();
    context.fillStyle = this.token(crashed ? '--danger' : '--player');
    context.fill();
    context.restore();
  }

  private drawTexts(): void {
    const { context } = this;
    const { scale, view } = this.camera;
    const room = scale * 0.84;
    const { fontFamily } = this.style;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    // An outline in the page's own colour keeps the text readable on any of the program's.
    context.strokeStyle = this.token('--background');
    context.fillStyle = this.token('--text');
    let fontSize = 0;
    this.eachInView('text', (x, y, text) => {
      const rows = text.length > ROW_LENGTH ? [text.slice(0, ROW_LENGTH), text.slice(ROW_LENGTH)] : [text];
      const size = room / (DIGIT_WIDTH * Math.max(3, rows[0].length));
      if (size < SMALLEST_FONT * view.ratio) return;
      if (size !== fontSize) context.font = `600 ${size}px ${fontFamily}`;
      fontSize = size;
      context.lineWidth = size * 0.22;
      for (const [at, row] of rows.entries()) {
        const middle = y + scale / 2 + (at - (rows.length - 1) / 2 + 0.05) * size * 1.1;
        context.strokeText(row, x + scale / 2, middle, room);
        context.fillText(row, x + scale / 2, middle, room);
      }
    });
  }

  /** With the top left corner of each marked cell, in device pixels. */
  private eachInView(layer: MarkingLayer, draw: (x: number, y: number, value: string) => void): void {
    const { grid } = this.maze;
    const { origin, scale, view } = this.camera;
    this.markings.all(layer).forEach((value: string, cell: Cell) => {
      const x = origin.x + grid.xOf(cell) * scale;
      const y = origin.y + grid.yOf(cell) * scale;
      if (x > -scale && y > -scale && x <= view.width && y <= view.height) draw(x, y, value);
    });
  }

  private token(name: string): string {
    return this.style.getPropertyValue(name);
  }
}
