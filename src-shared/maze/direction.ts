export const Direction = { North: 0, East: 1, South: 2, West: 3 } as const;
export type Direction = (typeof Direction)[keyof typeof Direction];

/** Clockwise from north. */
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];
export const DELTA_X: readonly number[] = [0, 1, 0, -1];
export const DELTA_Y: readonly number[] = [-1, 0, 1, 0];

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

/** A set of directions, one bit each. */
export type DirectionSet = number;

export function countDirections(set: DirectionSet): number {
  return (set & 1) + ((set >> 1) & 1) + ((set >> 2) & 1) + (set >> 3);
}

/** The first member of a set that is not empty. */
export function firstDirection(set: DirectionSet): Direction {
  return (31 - Math.clz32(set & -set)) as Direction;
}
