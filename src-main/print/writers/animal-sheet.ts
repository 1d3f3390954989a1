import { drawEmoji, type Emoji } from '#shared/drawing/emoji';
import type { Graphic } from '#shared/drawing/graphics';
import type { Box } from '#shared/grid/geometry';
import type { Cell } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { ANIMALS } from '#shared/modes/little/animals';
import type { AnimalId } from '#shared/modes/little/mode';
import type { Paper } from '#shared/print/export-options';
import { t } from '#shared/text/translate';
import { printAsOf } from '../answers';
import { pdfFile } from '../backends/pdf';
import { inset } from '../pages/page-layout';
import { END_ARROW, PaperMaze } from '../pages/paper-maze';
import { singlePage } from '../pages/single-page';

/** In points. */
const PICTURE = 70;

/** A PDF of one page: the maze, with the animal at its start and what the animal wants at its end. */
export function animalSheet(maze: Maze, animal: AnimalId, paper: Paper): Uint8Array {
  const [title, printAs] = [t(`little.tasks.${animal}`), printAsOf(maze)];
  const draw = (box: Box): Graphic[] => {
    const paperMaze = new PaperMaze(maze, inset(box, PICTURE, PICTURE, PICTURE / 2), 'bold');
    const pictureAt = (end: Cell, emoji: Emoji): Graphic[] => {
      const door = paperMaze.doors.get(end);
      if (door === undefined) return drawEmoji(emoji, paperMaze.placement.centreOf(end), 0.7 * paperMaze.cell);
      return drawEmoji(emoji, paperMaze.outsideDoor(end, door, END_ARROW.far + PICTURE / 2), PICTURE);
    };
    return [
      ...paperMaze.draw(undefined, { printAs, pictured: [maze.start, ...maze.exits] }),
      ...pictureAt(maze.start, ANIMALS[animal].picture),
      ...pictureAt(maze.exits[0], ANIMALS[animal].wants),
    ];
  };
  return pdfFile([singlePage(maze, printAs, undefined, paper, { title, draw })], title);
}
