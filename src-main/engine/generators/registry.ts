import { UserError } from '../../../src-shared/text/user-error';
import { Registry } from '../../../src-shared/util/registry';
import { AldousBroder } from './aldous-broder';
import { Backtracker } from './backtracker';
import { BinaryTree } from './binary-tree';
import { Division } from './division';
import { Eller } from './eller';
import type { Generator } from './generator';
import { GrowingTree } from './growing-tree';
import { HuntAndKill } from './hunt-and-kill';
import { Kruskal } from './kruskal';
import { MainPath } from './main-path';
import { Parquet } from './parquet';
import { Prim } from './prim';
import { Rings } from './rings';
import { Sidewinder } from './sidewinder';
import { Wilson } from './wilson';

export const GENERATORS = new Registry<Generator>(
  [
    new Backtracker(),
    new Division(),
    new MainPath(),
    new Kruskal(),
    new Prim(),
    new Wilson(),
    new AldousBroder(),
    new Eller(),
    new HuntAndKill(),
    new GrowingTree(),
    new Sidewinder(),
    new BinaryTree(),
    new Rings(),
    new Parquet(),
  ],
  (values) => new UserError('recipe.unknownGenerator', values),
);
