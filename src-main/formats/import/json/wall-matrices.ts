import { type JsonObject, memberLike } from './json-fields';

type Flags = readonly (readonly unknown[])[];

/** Converts a matrix of horizontal walls and a matrix of vertical walls into cells with named sides. */
export function cellsBetweenWalls(owner: JsonObject): unknown[][] | undefined {
  const across = memberLike(owner, /^(walls)?(horiz(ontal)?|h(?=walls))(walls)?$/);
  const upright = memberLike(owner, /^(walls)?(vert(ical)?|v(?=walls))(walls)?$/);
  if (!isFlags(across) || !isFlags(upright)) return undefined;
  const [width, height] = [across[0].length, upright.length];
  // Either both matrices include the border, or neither does.
  const border = across.length - height;
  if (Math.abs(border) !== 1 || upright[0].length - width !== border) return undefined;
  // If the file uses the two names the other way round, its border would be read as walls that split the maze.
  const isCut = upright[0].every(Boolean) && upright[height - 1].every(Boolean) && across.every(([first]) => first);
  if (border < 0 && isCut) return undefined;
  const skip = border < 0 ? 1 : 0;
  return upright.map((row, y) =>
    across[0].map((_, x) => ({
      topWall: across[y - skip]?.[x] ?? true,
      bottomWall: across[y + 1 - skip]?.[x] ?? true,
      leftWall: row[x - skip] ?? true,
      rightWall: row[x + 1 - skip] ?? true,
    })),
  );
}

function isFlags(value: unknown): value is Flags {
  const isFlag = (item: unknown): boolean => typeof item === 'boolean' || item === 0 || item === 1;
  if (!Array.isArray(value) || !Array.isArray(value[0]) || value[0].length === 0) return false;
  return value.every((row) => Array.isArray(row) && row.length === value[0].length && row.every(isFlag));
}
