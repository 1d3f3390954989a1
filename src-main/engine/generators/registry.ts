import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';
import type { Generator, SquareGenerator } from '../carving/generator';
import { AldousBroder } from './any-grid/aldous-broder';
import { Backtracker } from './any-grid/backtracker';
import { GrowingTree } from './any-grid/growing-tree';
import { HuntAndKill } from './any-grid/hunt-and-kill';
import { Kruskal } from './any-grid/kruskal';
import { MainPath } from './any-grid/main-path';
import { Prim } from './any-grid/prim';
import { Wilson } from './any-grid/wilson';
import { BinaryTree } from './square/binary-tree';
import { Division } from './square/division';
import { Eller } from './square/eller';
import { Parquet } from './square/parquet';
import { ConcentricRings } from './square/rings';
import { Sidewinder } from './square/sidewinder';

export const GENERATORS = new Registry<Generator | SquareGenerator>(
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
    new ConcentricRings(),
    new Parquet(),
  ],
  (values) => new UserError('recipe.unknownGenerator', values),
);
