import { DataWriter, type MazeWriter } from '#main/formats/writer';
import { encodePng } from '#main/pictures/png/encode';
import type { Maze } from '#shared/maze/maze';

/** In pixels. A maze with more cells to a side than this gets one pixel for each cell. */
const LONGEST_SIDE = 1000;

/** The first floor's shape, black on white, as `--mask` and the From a picture dialog read it. */
export class OutlineWriter extends DataWriter implements MazeWriter {
  readonly id = 'outline';
  readonly summary = 'Only the outline, as a PNG in whose shape other mazes can be made.';
  readonly extensions = ['.png'];
  readonly kind = 'binary';

  write({ grid }: Maze): Iterable<Uint8Array> {
    const { geometry } = grid;
    const [floor] = geometry.floors;
    const scale = Math.max(1, Math.floor(LONGEST_SIDE / Math.max(floor.width, floor.height)));
    const [width, height] = [Math.ceil(floor.width * scale), Math.ceil(floor.height * scale)];
    function* rows(): Iterable<readonly [Uint8Array, number]> {
      for (let y = 0; y < height; y++) {
        const isFloor = (x: number): boolean =>
          !grid.isSolid(geometry.cellAt({ x: (x + 0.5) / scale, y: (y + 0.5) / scale }) ?? 0);
        yield [new Uint8Array(width).map((_, x) => Number(isFloor(x))), 1];
      }
    }
    return encodePng(width, height, ['#ffffff', '#000000'], rows());
  }
}
