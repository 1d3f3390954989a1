import { BreadthFirst } from '#main/engine/solvers/breadth-first';
import type { Maze } from '#shared/maze/maze';

export function stepsOf({ grid, start, exits }: Pick<Maze, 'grid' | 'start' | 'exits'>): number | undefined {
  return new BreadthFirst().solve({ grid, from: start, goals: exits, health: 100, wallsPassable: false })?.route.steps;
}

export function endsOf({ grid, start, exits }: Maze): { start: string; exits: string } {
  return { start: grid.pointOf(start).join(), exits: exits.map((exit) => grid.pointOf(exit).join()).join(';') };
}
