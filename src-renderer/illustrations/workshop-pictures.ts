import { Side } from '#shared/grid/grid';
import type { PicturePen } from './illustration';
import { SampleMaze } from './sample-maze';

// Paper, ink and wood look the same in every theme.
export const PAPER = '#fffdf7';
export const DRAWING_INK = '#23263d';

export function drawNewMaze(pen: PicturePen): void {
  const hexagons = new SampleMaze('hex', 6, 6, 5).grid;
  const triangles = new SampleMaze('triangle', 9, 5, 3).grid;
  const rings = new SampleMaze('polar', 11, 11, 9).grid;
  pen.wash('#5b4bc4', '#241d63');
  pen.inMaze(hexagons, { x: -118, y: 26, scale: 19, turn: -10 }, () => pen.walls(hexagons, '#7ee7ff', 0.17));
  pen.inMaze(triangles, { x: 122, y: -26, scale: 19, turn: 10 }, () => pen.walls(triangles, '#ff9ec4', 0.17));
  pen.sheet(176, 176, '#2c2478', 88);
  pen.inMaze(rings, { scale: 15 }, () => pen.walls(rings, '#ffd27d', 0.24));
}

export function drawHalfDrawn(pen: PicturePen): void {
  const maze = new SampleMaze('square', 9, 5, 21);
  const { grid } = maze;
  maze.changeWalls((cell) => grid.pointOf(cell)[0] > 4 && Side.Passage);
  pen.wash('#2468b8', '#143b78');
  pen.inMaze(grid, { scale: 31 }, () => {
    for (let line = -1; line <= grid.width + 1; line++) pen.stroke(`M${line}-1v7M-1 ${line}h11`, '#ffffff2e', 0.04);
    pen.walls(grid, '#ffffff', 0.15);
    pen.stroke('M5 3h1.6', '#ffd27d', 0.17);
    pen.piece(grid, 'start', maze.at(0, 0));
    pen.piece(grid, 'exit', maze.at(8, 4));
  });
  pen.placed({ x: 65, y: 15, turn: -52 }, () => drawPencil(pen, '#ffc15e'));
}

export function drawChildMaze(pen: PicturePen): void {
  const maze = new SampleMaze('square', 5, 3, 12);
  const { grid } = maze;
  pen.wash('#e6f9b8', '#9edb7a');
  pen.inMaze(grid, { scale: 53 }, () => {
    pen.placed({ y: 0.06 }, () => pen.walls(grid, '#1d7040', 0.2));
    pen.walls(grid, '#35ab5e', 0.2);
    pen.piece(grid, 'exit', maze.at(4, 2), 0.9);
    pen.piece(grid, 'player', maze.at(0, 0), 0.9);
  });
}

export function drawPhotograph(pen: PicturePen): void {
  const maze = new SampleMaze('square', 11, 8, 17);
  const { grid } = maze;
  pen.wash('#b9814e', '#5e3a1e');
  pen.stroke('M-160-58l320-14M-160 6l320-14M-160 70l320-14', '#00000033', 2);
  pen.placed({ turn: -7 }, () => {
    pen.context.transform(1, 0, -0.08, 0.96, 0, 0);
    pen.sheet(204, 156, '#f3ecdc');
    pen.inMaze(grid, { scale: 16 }, () => {
      pen.walls(grid, DRAWING_INK, 0.14);
      pen.route(grid, maze.routeTo(maze.at(10, 7)), '#f0284f', 0.3);
    });
  });
  pen.stroke('M-140-58v-24h24M140-58v-24h-24M-140 58v24h24M140 58v24h-24', '#ffffff', 5);
}

export function drawWorksheet(pen: PicturePen): void {
  const maze = new SampleMaze('square', 9, 9, 6);
  const { grid } = maze;
  pen.wash('#35bfae', '#12706f');
  pen.placed({ x: -26, y: 6, turn: -11 }, () => pen.sheet(138, 178, '#e4e9ee'));
  pen.placed({ x: -4, y: 2, turn: 3 }, () => {
    pen.sheet(138, 178, PAPER);
    pen.stroke('M-54-70h46', DRAWING_INK, 6);
    pen.stroke('M10-67h44M-54-56h108', '#a9aec4', 1.5);
    pen.inMaze(grid, { y: 16, scale: 12.5 }, () => {
      pen.walls(grid, DRAWING_INK, 0.16);
      pen.route(grid, maze.routeTo(maze.at(8, 8)).slice(0, 14), '#e8456f', 0.26);
    });
  });
  pen.placed({ x: 88, y: 66, turn: -72 }, () => drawPencil(pen, '#e8456f'));
}

export function drawBook(pen: PicturePen): void {
  const rings = new SampleMaze('polar', 9, 9, 4).grid;
  const hexagons = new SampleMaze('hex', 7, 8, 11).grid;
  pen.wash('#f59a63', '#b8434f');
  pen.placed({ turn: -4 }, () => {
    pen.placed({ y: 3 }, () => pen.sheet(268, 164, '#33307a', 7));
    pen.fill('M0-66q-60-16-128-8V78q68-6 128 4 60-10 128-4V-74q-68-8-128 8z', '#ddd8cb');
    pen.fill('M0-70q-56-18-123-10V72q67-8 123 8 56-16 123-8V-80q-67-8-123 10z', PAPER);
    pen.fill('M0-70q-6-2-12-3.4V77q6 1 12 3z', '#00000014');
    pen.stroke('M0-69V79', '#00000040', 1.5);
    pen.inMaze(rings, { x: -64, y: -3, scale: 11 }, () => pen.walls(rings, DRAWING_INK, 0.18));
    pen.inMaze(hexagons, { x: 62, y: -3, scale: 13 }, () => pen.walls(hexagons, DRAWING_INK, 0.16));
  });
}

/** It lies to the right of its point, which is at the origin. */
function drawPencil(pen: PicturePen, colour: string): void {
  pen.fill('M2 4l24-7h86v18H26z', '#00000038');
  pen.fill('M0 0l24-9v18z', '#f6dcb4');
  pen.fill('M0 0l9-3.4v6.8z', DRAWING_INK);
  pen.fill('M24-9h70V9H24z', colour);
  pen.fill('M24 3h70v6H24z', '#00000026');
  pen.fill('M94-9h7V9h-7z', '#d9deee');
  pen.fill('M101-9h7a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5h-7z', '#ff9db5');
}
