import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeMaze } from '#main/engine/making/make-maze';
import { solutionOf } from '#main/formats/solution';
import { PngWriter } from '#main/print/writers/png-writer';
import type { Recipe } from '#shared/maze/recipe';

const KINDS: Record<string, Omit<Recipe, 'generator' | 'seed'> & { cellSize: number }> = {
  hex: { grid: 'hex', width: 15, height: 15, mask: 'hexagon', cellSize: 18 },
  triangle: { grid: 'triangle', width: 23, height: 12, cellSize: 13 },
  polar: { grid: 'polar', width: 17, height: 17, cellSize: 14 },
  weave: { weave: 70, width: 11, height: 11, cellSize: 22 },
  floors: { floors: 2, width: 8, height: 10, cellSize: 22 },
};

/** Each kind as the PNG export draws it, with its solution. */
export async function writeGrids(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const writer = new PngWriter();
  for (const [name, { cellSize, ...plan }] of Object.entries(KINDS)) {
    const maze = makeMaze({ ...plan, generator: 'backtracker', seed: 'gallery' });
    await writer.prepare(maze);
    const style = { cellSize, wallWidth: plan.grid ? 2 : 3, margin: 6 };
    const chunks = writer.write(maze, { ...style, solution: solutionOf(maze) });
    writeFileSync(join(folder, `${name}.png`), Buffer.concat([...chunks]));
  }
}
