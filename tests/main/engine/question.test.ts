import { expect, test } from 'vitest';
import { tollOf } from '#main/engine/search/solver';
import { answerQuestion } from '#main/engine/solvers/question';
import { COST } from '#shared/game/rules';
import { drawn, mazeOfBoard } from '#tests/support/boards';

test.each(['S E M . .', 'S E M . B'])('a route to a cell beyond the exit counts all its damage: %s', (drawing) => {
  const maze = mazeOfBoard(drawn(drawing, { health: 90 }));
  const { problem, exploration } = answerQuestion(maze, maze.grid.clone(), { to: maze.grid.cellOf([3, 0]) });
  expect(tollOf(problem, exploration.solution)).toEqual({ damage: COST.monster, healthLeft: 90 - COST.monster });
});
