import { drawEmoji } from '#shared/drawing/emoji';
import { type Graphic, INK } from '#shared/drawing/graphics';
import type { Box } from '#shared/grid/geometry';
import { cellAfter, type Route } from '#shared/grid/route';
import pencil from '~emoji/flat/pencil';
import { PaperMaze } from '../pages/paper-maze';
import type { CoverMaze } from './design';

/** The cover shows only this much of an answer, so that it spoils no maze. */
const SOLVED_SHARE = 0.55;
/** Where the point of the pencil lies in its picture, from the middle, as a share of its size. */
const PENCIL_POINT = { x: -0.42, y: 0.42 } as const;

export interface MazeColours {
  readonly walls: string;
  readonly floor: string;
  readonly route?: string;
  /** The faint lines between a health puzzle's cells. */
  readonly cellLines?: string;
}

/** A maze in other colours and without words. With a colour for the route, a pencil is part of the way through it. */
export function colouredMaze(sample: CoverMaze, box: Box, colours: MazeColours): Graphic[] {
  const paper = new PaperMaze(sample.maze, box, 'bold');
  // As on its page, a health puzzle has no doors: its route may pass over its ends.
  if (sample.par) paper.doors.clear();
  const route = colours.route ? begunRoute(sample) : undefined;
  const drawn = recoloured(paper.draw(route, { printAs: sample.printAs, isBound: true }), colours);
  return route ? [...drawn, ...pencilAt(paper, route, 0.2 * Math.min(box.width, box.height))] : drawn;
}

function begunRoute(sample: CoverMaze): Route {
  const answer = sample.answer();
  return answer.first(Math.ceil(SOLVED_SHARE * answer.steps));
}

function recoloured(items: readonly Graphic[], { walls, floor, route, cellLines }: MazeColours): Graphic[] {
  const inks: Record<string, string | undefined> = { [INK.black]: walls, [INK.paper]: floor, [INK.solution]: route };
  const pens: typeof inks = { ...inks, [INK.ground]: cellLines };
  return items.flatMap((item): Graphic[] => {
    if (item.kind !== 'path') return item.kind === 'text' ? [] : [item];
    const { fill, stroke } = item;
    return [{ ...item, fill: fill && (inks[fill] ?? fill), stroke: stroke && (pens[stroke] ?? stroke) }];
  });
}

function pencilAt({ maze: { grid }, placement }: PaperMaze, { from, moves }: Route, size: number): Graphic[] {
  const { x, y } = placement.centreOf(moves.reduce((cell, move) => cellAfter(grid, cell, move), from));
  return drawEmoji(pencil, { x: x - PENCIL_POINT.x * size, y: y - PENCIL_POINT.y * size }, size);
}
