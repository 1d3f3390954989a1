import type { Cell } from '../grid/grid';

/** A wall mark belongs to the cell south or east of it. At the border, that cell may be in the grid's padding. */
export const MARKING_LAYERS = ['northWall', 'westWall', 'colour', 'text'] as const;
export type MarkingLayer = (typeof MARKING_LAYERS)[number];

/** An empty string means no mark. */
export interface MarkingChange {
  readonly layer: MarkingLayer;
  readonly cell: Cell;
  readonly before: string;
  readonly after: string;
}

/** What a program has drawn on the maze. It shows what the program believes, and changes no wall. */
export class Markings {
  private readonly layers: Record<MarkingLayer, Map<Cell, string>> = {
    northWall: new Map(),
    westWall: new Map(),
    colour: new Map(),
    text: new Map(),
  };

  constructor(private readonly onChange?: (change: MarkingChange) => void) {}

  get(layer: MarkingLayer, cell: Cell): string {
    return this.layers[layer].get(cell) ?? '';
  }

  all(layer: MarkingLayer): ReadonlyMap<Cell, string> {
    return this.layers[layer];
  }

  set(layer: MarkingLayer, cell: Cell, after: string): void {
    const before = this.get(layer, cell);
    if (before === after) return;
    if (after) this.layers[layer].set(cell, after);
    else this.layers[layer].delete(cell);
    this.onChange?.({ layer, cell, before, after });
  }

  clear(layer: MarkingLayer): void {
    for (const cell of this.layers[layer].keys()) this.set(layer, cell, '');
  }
}
