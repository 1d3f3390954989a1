import type { Cell } from '../grid/grid';

/** A wall mark belongs to the cell south or east of it. At the border, that cell may be in the grid's padding. */
export const MARKING_LAYERS = ['northWall', 'westWall', 'colour', 'text'] as const;
export type Layer = (typeof MARKING_LAYERS)[number];

/** An empty string means no mark. */
export interface Change {
  readonly layer: Layer;
  readonly cell: Cell;
  readonly before: string;
  readonly after: string;
}

/** What a program has drawn on the maze. It shows what the program believes, and changes no wall. */
export class Markings {
  private readonly layers: Record<Layer, Map<Cell, string>> = {
    northWall: new Map(),
    westWall: new Map(),
    colour: new Map(),
    text: new Map(),
  };

  constructor(private readonly onChange?: (change: Change) => void) {}

  get(layer: Layer, cell: Cell): string {
    return this.layers[layer].get(cell) ?? '';
  }

  all(layer: Layer): ReadonlyMap<Cell, string> {
    return this.layers[layer];
  }

  set(layer: Layer, cell: Cell, after: string): void {
    const before = this.get(layer, cell);
    if (before === after) return;
    if (after) this.layers[layer].set(cell, after);
    else this.layers[layer].delete(cell);
    this.onChange?.({ layer, cell, before, after });
  }

  clear(layer: Layer): void {
    for (const cell of this.layers[layer].keys()) this.set(layer, cell, '');
  }
}
