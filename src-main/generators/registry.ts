import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import { Backtracker } from './backtracker';
import { Division } from './division';
import type { Generator } from './generator';
import { MainPath } from './main-path';

export const GENERATORS = new Registry<Generator>(
  [new Backtracker(), new Division(), new MainPath()],
  (values) => new UserError('recipe.unknownGenerator', values),
);
