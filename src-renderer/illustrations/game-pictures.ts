import { weekdayOf } from '#shared/game/daily';
import { gapBetween } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import { Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { formatDay } from '#shared/text/format';
import type { Draw, PicturePen } from './illustration';
import { SampleMaze } from './sample-maze';

const TRAIL = '#ffc15e66';
const SHADED_EDGES = ['#00000000', '#00000000', '#00000059'];

export function drawPuzzle(pen: PicturePen): void {
  const maze = new SampleMaze('square', 7, 5, 14).withWeakWalls(2);
  const { grid } = maze;
  pen.inMaze(grid, { scale: 50 }, () => {
    pen.terrain({ grid, place: 'cave', isCloseUp: true, showsWeakWalls: true });
    pen.piece(grid, 'shutExit', maze.at(5, 1));
    pen.piece(grid, 'key', maze.at(4, 3));
    pen.piece(grid, 'hunter', maze.at(3, 2), 1.25);
    pen.piece(grid, 'boulder', maze.at(2, 1));
    pen.piece(grid, 'plate', maze.at(1, 1));
    pen.piece(grid, 'player', maze.at(1, 3));
  });
  pen.wash(...SHADED_EDGES);
}

export function drawTutorial(pen: PicturePen): void {
  const maze = new SampleMaze('square', 4, 2, 3);
  const { grid } = maze;
  const exit = maze.at(3, 1);
  const route = maze.routeTo(exit);
  pen.wash('#122618');
  pen.inMaze(grid, { scale: 68 }, () => {
    pen.terrain({ grid, place: 'hedge' });
    pen.route(grid, route, TRAIL, 0.2);
    pen.piece(grid, 'exit', exit);
    pen.piece(grid, 'player', route[0]);
  });
}

export function drawTorchlight(pen: PicturePen): void {
  const maze = new SampleMaze('square', 9, 7, 31);
  const { grid } = maze;
  const middle = grid.geometry.centre(maze.at(4, 3));
  const covers = (cell: Cell): boolean => gapBetween(grid.geometry.centre(cell), middle) > 3.7;
  pen.wash('#07060c');
  pen.inMaze(grid, { scale: 40 }, () => {
    pen.terrain({ grid, place: 'dungeon', fog: { covers } });
    pen.piece(grid, 'key', maze.at(6, 2));
    pen.piece(grid, 'monster', maze.at(2, 4));
  });
  pen.wash('#ffa83e59', '#ff8a2a24', '#07060c59', '#07060cd9', '#07060cfa');
  pen.inMaze(grid, { scale: 40 }, () => pen.piece(grid, 'player', maze.at(4, 3), 1.1));
}

export function drawSleeper(pen: PicturePen): void {
  const maze = new SampleMaze('square', 7, 5, 12);
  const { grid } = maze;
  for (const x of [1, 2, 3, 4]) grid.setSide(maze.at(x, 2), Cardinal.East, Side.Passage);
  pen.inMaze(grid, { scale: 46 }, () => {
    pen.terrain({ grid, place: 'forge' });
    for (const x of [3, 4]) pen.piece(grid, x === 3 ? 'snare' : 'watched', maze.at(x, 2));
    for (const subject of ['hunter', 'asleep'] as const) pen.piece(grid, subject, maze.at(5, 2), 1.1);
    pen.piece(grid, 'player', maze.at(2, 2), 1.1);
  });
  pen.wash(...SHADED_EDGES);
}

export function drawLevel(pen: PicturePen): void {
  const maze = new SampleMaze('square', 13, 9, 8, [1, 2]).withWeakWalls(7);
  const { grid } = maze;
  const exit = maze.at(10, 6);
  const route = maze.routeTo(exit);
  const walked = route.slice(0, Math.floor(route.length * 0.5));
  pen.inMaze(grid, { scale: 26 }, () => {
    pen.terrain({ grid, place: 'hedge', showsWeakWalls: true });
    pen.route(grid, walked, TRAIL, 0.24);
    pen.piece(grid, 'start', route[0]);
    pen.piece(grid, 'exit', exit, 1.1);
    pen.piece(grid, 'monster', route[Math.floor(route.length * 0.85)]);
    pen.piece(grid, 'player', walked[walked.length - 1], 1.2);
  });
  pen.wash(...SHADED_EDGES);
}

export function drawRace(pen: PicturePen): void {
  const maze = new SampleMaze('square', 9, 5, 21, [1, 1]);
  const { grid } = maze;
  const racers = [
    { cell: maze.at(6, 3), colour: '#ff8a4c99' },
    { cell: maze.at(5, 1), colour: '#5cb8ff99' },
    { cell: maze.at(3, 3), colour: '#4be3a899' },
    { cell: maze.at(3, 1), colour: '#e79bff99' },
  ];
  pen.inMaze(grid, { scale: 42 }, () => {
    pen.terrain({ grid, place: 'temple' });
    for (const { cell, colour } of racers) pen.route(grid, maze.routeTo(cell).slice(-4), colour, 0.2);
    pen.piece(grid, 'exit', maze.at(7, 2), 1.1);
    for (const [seat, { cell }] of racers.entries()) pen.piece(grid, 'racer', cell, 1.2, seat);
  });
  pen.wash(...SHADED_EDGES);
}

/** A leaf of a calendar, on a maze that changes with the day. */
function drawDay(pen: PicturePen, day: string): void {
  const maze = new SampleMaze('square', 11, 7, Number(day.replaceAll('-', '')));
  const { grid } = maze;
  const place = weekdayOf(day) % 2 === 0 ? 'ice' : 'forge';
  pen.inMaze(grid, { scale: 31 }, () => {
    pen.terrain({ grid, place });
    pen.piece(grid, 'player', maze.at(2, 4), 1.1);
    pen.piece(grid, 'exit', maze.at(8, 2), 1.1);
    pen.piece(grid, 'gem', maze.at(9, 5));
  });
  pen.wash(...SHADED_EDGES);
  pen.placed({ turn: -5 }, () => {
    pen.sheet(104, 116, '#fffdf7', 12);
    pen.fill('M-52-26v-20a12 12 0 0 1 12-12h80a12 12 0 0 1 12 12v20z', '#e8456f');
    pen.stroke('M-36-65v12M36-65v12', '#dfe3f7', 6);
    pen.text(formatDay(day, { month: 'short' }).replace('.', '').toUpperCase(), -40, 18, '#ffffff');
    pen.text(String(Number(day.slice(8))), 18, 62, '#1d2140');
  });
}

const days = new Map<string, Draw>();

/** The same function for the same day, so that its picture is drawn only once. */
export function pictureOfDay(day: string): Draw {
  const draw = days.get(day) ?? ((pen) => drawDay(pen, day));
  days.set(day, draw);
  return draw;
}
