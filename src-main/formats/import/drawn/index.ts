import type { DraftReader } from '../../reader';
import { BoxDrawing } from './box-drawing';
import { DrawnReader } from './drawn-reader';
import { Matrix } from './matrix';
import { TileText } from './tile-text';
import { WallText } from './wall-text';

/** In the order in which they are tried: tile text takes the most kinds of character, so it comes last. */
export const DRAWN_READERS: readonly DraftReader[] = [
  new DrawnReader('wall-text', 'Walls of - and | between posts of + or o, or of _ and |.', new WallText()),
  new DrawnReader('box-drawing', 'Box-drawing characters, in whichever layout the drawing shows.', new BoxDrawing()),
  new DrawnReader('box-full', 'Box-drawing walls, two lines for each row.', new BoxDrawing('full'), 'byName'),
  new DrawnReader('box-compact', 'Box-drawing walls, one line for each row.', new BoxDrawing('compact'), 'byName'),
  new DrawnReader('box-corridors', 'Box-drawing strokes as corridors.', new BoxDrawing('corridors'), 'byName'),
  new DrawnReader('matrix', 'A matrix or CSV table of tiles: 1 is wall and 0 is floor.', new Matrix()),
  new DrawnReader('tile-text', 'Tiles as characters, such as # for wall and a space for floor.', new TileText()),
  new DrawnReader(
    'tile-text-single',
    'Tile text with exactly one character for each tile.',
    new TileText('single'),
    'byName',
  ),
];
