import { Gaps, isShape } from '#main/formats/drawing';
import type { WriteOptions } from '#main/formats/writer';
import { filled, type PathGraphic } from '#shared/drawing/graphics';
import type { VectorImage } from '#shared/drawing/layers';
import { circle, cornersOf, polygon, rounded, squareAt } from '#shared/drawing/paths';
import type { Maze } from '#shared/maze/maze';
import { inWholePixels, NO_COLOUR } from '#shared/print/export-options';
import { printAsOf } from '../answers/print-as';
import { floorCaptions } from '../maze/floor-signs';
import { type MazeLook, mazeLayers } from '../maze/maze-layers';
import { proportionsOf } from '../maze/maze-lines';
import { PIECE_SHARE } from '../maze/pieces';
import { Placement } from '../maze/placement';
import { EXIT_COLOUR, type ImageLayout, START_COLOUR } from './image-layout';

/** How much of the walls' colour the ground between the corridors of a weave has. */
const GROUND_TINT = 0.2;

/** A maze as SVG and PNG show it. */
export function mazeImage(maze: Maze, layout: ImageLayout, { printAs, solution }: WriteOptions): VectorImage {
  const { width, height, style } = layout;
  const placement = new Placement(maze.grid.geometry, style.cellSize, layout.floors);
  const content = { maze, printAs: printAsOf(maze, printAs), solution };
  const background = style.floorColour === NO_COLOUR ? undefined : style.floorColour;
  return { width, height, background, layers: mazeLayers(content, placement, imageLook(maze, layout, placement)) };
}

function imageLook(maze: Maze, layout: ImageLayout, placement: Placement): MazeLook {
  const { style, captionSize } = layout;
  const { cellSize, wallColour: ink } = style;
  const isPlainSquare = !maze.grid.build;
  const cap = isPlainSquare ? 'square' : undefined;
  const { corridor, wall } = proportionsOf(maze.grid);
  const exactWidth = style.wallWidth * wall;
  const wallWidth = Number.isInteger(style.wallWidth) ? Math.max(1, Math.round(exactWidth)) : rounded(exactWidth);
  const room = Math.max(1, cellSize * corridor - wallWidth);
  const dash = rounded(cellSize / 7);
  const { doors, needMarks } = new Gaps(maze);
  return {
    order: [
      'ground',
      'solid',
      'stairs-taken',
      'walls',
      'weak-walls',
      'solution',
      'stairs',
      'captions',
      'marks',
      'pieces',
    ],
    doors,
    ground: { fill: ink, opacity: GROUND_TINT },
    solid: { fill: ink },
    wallsAmongSolids: !isShape(maze),
    walls: { stroke: ink, width: wallWidth, cap },
    weakWalls: { stroke: ink, width: rounded(0.6 * wallWidth), dash: [dash, dash], cap: 'butt' },
    solution: { stroke: style.solutionColour, width: isPlainSquare ? layout.trailWidth : rounded(0.32 * room), cap },
    stairs: { size: 0.82 * room, ink, paper: inWholePixels(style).floorColour },
    pieceSize: Math.min(room, PIECE_SHARE * cellSize * corridor),
    captions: floorCaptions(placement, captionSize, 0.5 * captionSize + style.wallWidth / 2, ink),
    marks: needMarks ? endMarks(maze, placement, isPlainSquare ? layout.markWidth : 2 * rounded(0.34 * room)) : [],
  };
}

function endMarks({ start, exits }: Maze, placement: Placement, size: number): PathGraphic[] {
  const squares = exits.map((exit) => polygon(cornersOf(squareAt(placement.centreOf(exit), size))));
  return [
    ...squares.map((square) => ({ ...filled(square, EXIT_COLOUR), className: 'exit' })),
    { ...filled(circle(placement.centreOf(start), size / 2), START_COLOUR), className: 'start' },
  ];
}
