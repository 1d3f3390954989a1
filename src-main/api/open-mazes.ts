import type { MazeId, OpenMaze } from '#shared/game/ids';
import type { MazeData } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';

/** In addition to the maze in play. A few mazes may arrive after the page has stopped waiting for them. */
const CAPACITY = 4;

/** The mazes that a page used last, so that a request names its maze instead of carrying it. */
export class OpenMazes {
  private readonly byRecency = new Map<MazeId, MazeData>();
  private held: MazeId | undefined;

  add(maze: OpenMaze): OpenMaze {
    this.byRecency.delete(maze.id);
    this.byRecency.set(maze.id, maze.data);
    for (const id of [...this.byRecency.keys()].filter((other) => other !== this.held).slice(0, -CAPACITY))
      this.byRecency.delete(id);
    return maze;
  }

  hold(id: MazeId): void {
    this.held = id;
  }

  has(id: MazeId): boolean {
    return this.byRecency.has(id);
  }

  get(id: MazeId): MazeData {
    const data = this.byRecency.get(id);
    if (!data) throw new UserError('maze.unknown');
    return this.add({ id, data }).data;
  }
}
