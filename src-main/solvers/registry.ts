import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import { BreadthFirst } from './breadth-first';
import { DepthFirst } from './depth-first';
import { Optimal } from './optimal/optimal';
import type { Solver } from './solver';

export const SOLVERS = new Registry<Solver>(
  [new BreadthFirst(), new DepthFirst(), new Optimal()],
  (values) => new UserError('recipe.unknownSolver', values),
);
