import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';
import type { Solver } from '../search/solver';
import { AStar } from './a-star';
import { Bidirectional } from './bidirectional';
import { BreadthFirst } from './breadth-first';
import { DeadEndFilling } from './dead-end-filling';
import { DepthFirst } from './depth-first';
import { Greedy } from './greedy';
import { Optimal } from './optimal/optimal';
import { Tremaux } from './tremaux';
import { WallFollower } from './wall-follower';

export const SOLVERS = new Registry<Solver>(
  [
    new BreadthFirst(),
    new DepthFirst(),
    new AStar(),
    new Greedy(),
    new Bidirectional(),
    new WallFollower('left'),
    new WallFollower('right'),
    new Tremaux(),
    new DeadEndFilling(),
    new Optimal(),
  ],
  (values) => new UserError('recipe.unknownSolver', values),
);
