import { bufferOf } from '#main/formats/chunks';
import type { ForeignReader, ParsedMaze, ReadOptions, Source } from '#main/formats/reader';
import { type Cell, Hazard } from '#shared/grid/grid';
import { checkSize } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { EAST, fromWallCodes, NORTH, SOUTH, WEST } from './wall-codes';

const HEADER_BYTES = 13;
const Role = { Enemy: 1, Entrance: 2, Exit: 3, Exterior: 4, Reward: 5, Solid: 6 } as const;

export class RealPythonReader implements ForeignReader {
  readonly id = 'realpython';
  readonly summary = 'The binary .maze of the Real Python maze solver.';
  readonly maxBytes = 32 * 2 ** 20;

  /** The version byte is a control character, which rules out a text file titled MAZE. */
  recognises({ bytes }: Source): boolean {
    return Buffer.from('MAZE').equals(bytes.subarray(0, 4)) && bytes[4] < 9;
  }

  read(source: Source, { name, maxSide }: ReadOptions): ParsedMaze {
    const file = bufferOf(source.bytes);
    const damaged = (offset: number): UserError => new UserError('import.badByte', { name, format: this.id, offset });
    if (file.length < HEADER_BYTES || !this.recognises(source)) throw damaged(0);
    if (file[4] !== 1) throw new UserError('import.version', { name, format: this.id, version: file[4] });
    const [width, height] = [file.readUInt32LE(5), file.readUInt32LE(9)];
    checkSize(width, height, maxSide);
    const squares = file.subarray(HEADER_BYTES);
    const found = squares.length;
    if (found !== width * height) throw new UserError('import.cellCount', { name, width, height, found });
    const walls = fromWallCodes(width, height, (x, y) => wallCode(squares[y * width + x]));
    const { grid, remarks } = walls;
    const starts: Cell[] = [];
    const exits: Cell[] = [];
    for (let at = 0; at < squares.length; at++) {
      const [role, cell] = [squares[at] >> 4, grid.cellAt(at % width, Math.floor(at / width))];
      if (role > Role.Solid) throw damaged(HEADER_BYTES + at);
      if (role === Role.Enemy) grid.setHazard(cell, Hazard.Monster);
      if (role === Role.Entrance) starts.push(cell);
      if (role === Role.Exit) exits.push(cell);
      if (role === Role.Exterior || role === Role.Solid) grid.makeSolid(cell);
    }
    if (squares.some((square) => square >> 4 === Role.Enemy)) remarks.push({ key: 'importing.enemies' });
    if (squares.some((square) => square >> 4 === Role.Reward)) remarks.push({ key: 'importing.rewards' });
    return { ...walls, starts, exits, usualEnds: 'corners' };
  }
}

function wallCode(square: number): number {
  return (square & 1 && NORTH) | (square & 2 && SOUTH) | (square & 4 && WEST) | (square & 8 && EAST);
}
