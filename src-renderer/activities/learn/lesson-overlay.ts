import type { Board } from '#renderer/board/board';
import { FONT, resizeCanvas } from '#renderer/board/paint/canvas';
import { textColourOn } from '#renderer/board/paint/palette';
import { between, type Spot } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import type { Entry } from '#shared/recording/trace';
import { columnName, floorCellsOf } from './lesson-mazes';
import type { LessonRun } from './lesson-run';

/** Kruskal's next walls show their places in the list. */
const NUMBERED_WALLS = 5;

/** Cells that an answer has shown to be right or wrong. */
export interface MarkedCells {
  readonly isRight: boolean;
  /** A room is marked as a whole. */
  readonly cells: readonly Cell[];
}

/** Draws what a lesson adds to the maze: the names of rows and columns, the data structure in place, and answers. */
export class LessonOverlay {
  readonly canvas = Object.assign(document.createElement('canvas'), { className: 'board-overlay' });
  private readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;

  constructor(
    private readonly board: Board,
    private readonly run: LessonRun,
  ) {}

  draw(marked: MarkedCells | undefined): void {
    const { canvas, context, board, run } = this;
    const { current, structures, lines } = run.inspector.frame;
    const [{ kind, front }] = structures;
    resizeCanvas(canvas, board.camera.view);
    context.clearRect(0, 0, canvas.width, canvas.height);
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });
    this.drawAxes();
    for (const cell of floorCellsOf(run.maze.grid))
      if (run.playback.marks[cell] === Mark.Rock) this.outline(cell, cell, `${board.palette.wall}50`, 0.015, 0.42);
    if (kind === 'queue') this.drawDistances();
    if (kind === 'stack' && !lines.includes('exit')) this.drawStack(front);
    if (kind === 'rooms') for (const room of front) this.outline(room.cell, room.other, board.palette.wall, 0.025, 0.3);
    // At the end the route is shown, and an outline would cross it.
    if (current && !marked?.isRight && !(run.route && run.playback.frame >= run.length))
      this.outline(current.cell, current.other || current.cell, board.palette.text, 0.04);
    const { cells = [], isRight = false } = marked ?? {};
    if (kind === 'rooms' && marked) this.drawAnswer(Math.min(...cells), Math.max(...cells), isRight);
    else for (const cell of cells) this.drawAnswer(cell, cell, isRight);
    if (kind === 'wallHeap') for (const wall of front) this.labelWall(wall, wall.value);
    if (kind === 'walls')
      for (const [at, wall] of front.slice(0, NUMBERED_WALLS).entries()) this.labelWall(wall, at + 1);
  }

  private drawAxes(): void {
    const { camera, palette } = this.board;
    const { width, height } = this.run.maze.grid;
    const pixel = camera.view.ratio / camera.scale;
    const away = -0.125 - 9 * pixel;
    for (let x = 0; x < width; x++) this.write(columnName(x), { x: x + 0.5, y: away }, 13 * pixel, palette.text);
    for (let y = 0; y < height; y++) this.write(String(y + 1), { x: away, y: y + 0.5 }, 13 * pixel, palette.text);
  }

  private drawDistances(): void {
    const { palette } = this.board;
    const { distances, playback, maze, route, length } = this.run;
    for (const [cell, steps] of distances) {
      const mark = playback.marks[cell];
      // In a corner, because the start, the exit and the route take the middle.
      const { x, y } = this.centreOf(cell);
      const isCrowded =
        cell === maze.start || cell === maze.exit || (playback.frame >= length && route?.passesThrough(cell));
      const spot = isCrowded ? { x: x - 0.27, y: y + 0.27 } : { x, y };
      if (mark !== Mark.Plain)
        this.write(String(steps), spot, isCrowded ? 0.26 : 0.36, textColourOn(palette.marks[mark], palette));
    }
  }

  private drawStack(stack: readonly Entry[]): void {
    const { context } = this;
    const { camera, palette } = this.board;
    context.beginPath();
    for (const { x, y } of stack.map(({ cell }) => camera.toPixel(this.centreOf(cell)))) context.lineTo(x, y);
    Object.assign(context, { strokeStyle: palette.player, lineWidth: 0.07 * camera.scale });
    context.stroke();
  }

  private labelWall({ cell, other }: Entry, value: number): void {
    const { context } = this;
    const { camera, palette } = this.board;
    const middle = between(this.centreOf(cell), this.centreOf(other));
    const { x, y } = camera.toPixel(middle);
    const size = Math.max(0.2 * camera.scale, 10 * camera.view.ratio);
    Object.assign(context, { fillStyle: palette.background, strokeStyle: palette.wall, lineWidth: camera.view.ratio });
    context.beginPath();
    context.roundRect(x - 1.2 * size, y - 0.65 * size, 2.4 * size, 1.3 * size, 0.4 * size);
    context.fill();
    context.stroke();
    this.write(String(value), middle, size / camera.scale, palette.text);
  }

  /** A tick or a cross as well, so that colour is not the only difference. */
  private drawAnswer(first: Cell, last: Cell, isRight: boolean): void {
    const { context } = this;
    const { camera, palette } = this.board;
    const colour = isRight ? palette.exit : palette.danger;
    const centre = this.centreOf(last);
    const { x, y } = camera.toPixel({ x: centre.x + 0.34, y: centre.y + 0.34 });
    const size = Math.max(0.16 * camera.scale, 7 * camera.view.ratio) / 10;
    this.outline(first, last, colour, 0.06);
    context.setTransform(size, 0, 0, size, x, y);
    Object.assign(context, { fillStyle: colour, strokeStyle: palette.background, lineWidth: 2.6 });
    context.fill(new Path2D('M10 0A10 10 0 1 1 10-.01'));
    context.stroke(new Path2D(isRight ? 'M-5 0-1 4 5-4' : 'M-4-4 4 4M4-4-4 4'));
    context.resetTransform();
  }

  /** Outlines the rectangle between two cells. The sizes are in cells. */
  private outline(one: Cell, other: Cell, colour: string, width: number, reach = 0.38): void {
    const { context } = this;
    const { camera } = this.board;
    const [from, to] = [Math.min(one, other), Math.max(one, other)].map((cell) => camera.toPixel(this.centreOf(cell)));
    const half = reach * camera.scale;
    Object.assign(context, { strokeStyle: colour, lineWidth: width * camera.scale });
    context.beginPath();
    context.roundRect(from.x - half, from.y - half, to.x - from.x + 2 * half, to.y - from.y + 2 * half, half / 3);
    context.stroke();
  }

  /** The size is in cells. */
  private write(text: string, spot: Spot, size: number, colour: string): void {
    const { camera } = this.board;
    const { x, y } = camera.toPixel(spot);
    Object.assign(this.context, { font: `650 ${Math.round(size * camera.scale)}px ${FONT}`, fillStyle: colour });
    this.context.fillText(text, x, y);
  }

  private centreOf(cell: Cell): Spot {
    return this.run.maze.grid.geometry.centre(cell);
  }
}
