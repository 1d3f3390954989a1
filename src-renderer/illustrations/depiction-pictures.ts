import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { DepictionKind } from '#shared/maze/depiction';
import type { Draw, PicturePen } from './illustration';
import { SampleMaze } from './sample-maze';
import { DRAWING_INK, PAPER } from './workshop-pictures';

/** All three show this heart, so that only the way of showing it differs. */
const HEART = 'M0 84C-30 58-96 20-96-34C-96-88-22-102 0-48C22-102 96-88 96-34C96 20 30 58 0 84Z';
const PINK = '#ffb3c4';

export const DEPICTION_PICTURES: Readonly<Record<DepictionKind, Draw>> = {
  shape(pen) {
    pen.wash(PAPER);
    drawHeartMaze(pen);
  },
  shade(pen) {
    pen.wash(PAPER);
    drawCells(pen, (x, y, isInside, walls) =>
      pen.placed({ x, y }, () => pen.stroke(walls, DRAWING_INK, isInside ? 9 : 1.5)),
    );
  },
  reveal(pen) {
    pen.wash(PAPER);
    drawCells(pen, (x, y, isInside, walls) =>
      pen.placed({ x, y }, () => {
        if (isInside) pen.fill(`M-8-8h${CELL + 1}v${CELL + 1}h-${CELL + 1}z`, '#f9853f');
        pen.stroke(walls, DRAWING_INK, 2.5);
      }),
    );
  },
};

/** For Home: a picture, and the maze that is made from it. */
export function drawFromPicture(pen: PicturePen): void {
  pen.wash('#f06a9b', '#8c2560');
  pen.placed({ x: -88, y: 8, turn: -10 }, () => {
    pen.sheet(104, 112, PAPER);
    pen.fill('M-44-48h88v80h-88z', '#bfe6ff');
    pen.placed({ y: -7, scale: 0.34 }, () => pen.fill(HEART, '#f0284f'));
  });
  pen.placed({ x: 52, y: 2, scale: 0.92, turn: 7 }, () => drawHeartMaze(pen));
}

function drawHeartMaze(pen: PicturePen): void {
  const { grid } = new SampleMaze('square', 9, 8, 14);
  pen.fill(HEART, PINK);
  pen.context.save();
  pen.context.clip(new Path2D(HEART));
  pen.inMaze(grid, { scale: 23 }, () => pen.walls(grid, DRAWING_INK, 0.18));
  pen.context.restore();
  pen.stroke(HEART, DRAWING_INK, 7);
}

const CELL = 15;

/** Covers the picture with a maze, from its last cell to its first, so that no cell's colour hides a wall. */
function drawCells(pen: PicturePen, draw: (x: number, y: number, isInside: boolean, walls: string) => void): void {
  const maze = new SampleMaze('square', 23, 15, 8);
  const { grid } = maze;
  const heart = new Path2D(HEART);
  const { context } = pen;
  for (let row = grid.height - 1; row >= 0; row--) {
    for (let column = grid.width - 1; column >= 0; column--) {
      const [x, y] = [(column - (grid.width - 1) / 2) * CELL, (row - (grid.height - 1) / 2) * CELL];
      const onCanvas = context.getTransform().transformPoint({ x, y });
      const has = (way: number): boolean => grid.side(maze.at(column, row), way) !== Side.Passage;
      const corner = `M${CELL / 2} ${CELL / 2}`;
      const walls =
        (has(Cardinal.East) ? `${corner}v-${CELL}` : '') + (has(Cardinal.South) ? `${corner}h-${CELL}` : '');
      draw(x, y, context.isPointInPath(heart, onCanvas.x, onCanvas.y), walls);
    }
  }
}
