import type { LevelNumber } from '../../src-shared/game/levels';
import type { RuleSet } from '../../src-shared/game/rules';
import type { MazeId } from '../../src-shared/ipc/contract';
import type { Maze } from '../../src-shared/maze/maze';

/** A maze, and the terms on which it is played. */
export interface Setup {
  readonly id: MazeId;
  readonly maze: Maze;
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
}
