/** Apart from the rest, since the library's browser bundle needs no others. */
export const inBrowser = {
  unknownFormat: 'There is no format "{{id}}". Choose from: {{known}}.',
} as const;

export default {
  ...inBrowser,
  tooBig: 'The file "{{name}}" is too big: the limit is {{limit}} MiB.',
  read: {
    missing: 'There is no file "{{name}}".',
    folder: '"{{name}}" is a folder, not a file.',
    denied: 'You do not have permission to read "{{name}}".',
    linkLoop: 'Could not read "{{name}}": its symbolic links lead round in a circle.',
    longName: 'Could not read "{{name}}": the name is too long.',
    busy: 'Could not read "{{name}}": another program is using it.',
    failed: 'The file "{{name}}" could not be read ({{detail}}).',
  },
  write: {
    noSpace: 'Could not save "{{name}}": there is no space left on the disk.',
    denied: 'Could not save "{{name}}": you do not have permission to write there.',
    readOnlyDisk: 'Could not save "{{name}}": the disk is read-only.',
    missingFolder: 'Could not save "{{name}}": its folder does not exist.',
    folder: 'Could not save "{{name}}": that names a folder, not a file.',
    longName: 'Could not save "{{name}}": the name is too long.',
    tooBig: 'Could not save "{{name}}": the system does not allow a file of that size.',
    busy: 'Could not save "{{name}}": another program is using it.',
    linkLoop: 'Could not save "{{name}}": its symbolic links lead round in a circle.',
    closedPipe: 'Could not write to "{{name}}": the program that was reading it has stopped.',
    failed: 'Could not save "{{name}}" ({{detail}}).',
  },
  device: 'Could not use "{{name}}": the disk or the network that holds it does not answer.',
  notAFile: 'Could not use "{{name}}": it is a socket or an absent device, not a file.',
  tooManyOpen: 'Could not use "{{name}}": too many files are open. Close some programs and try again.',
  empty: 'The file "{{name}}" is empty.',
  foreign: '"{{name}}" is not a Mazewright maze. A .maze file is JSON that contains "format": "mazewright".',
  truncated: 'The file "{{name}}" is truncated: it stops in the middle, at line {{line}}.',
  syntax: 'The file "{{name}}" is not valid JSON: unexpected {{found}} at line {{line}}, column {{column}}.',
  tooManyValues: 'The file "{{name}}" holds more lists and values than any maze needs, too many to read.',
  newer:
    'The file "{{name}}" has format version {{version}}, which is newer than this Mazewright can read ' +
    '(version {{supported}}). Update Mazewright to open it.',
  otherGrid: 'In "{{name}}", "grid" needs a "kind", which is one of: {{known}}.',
  gridRows:
    'In "{{name}}", "cells" must have as many rows as its floors together, which is {{wanted}}, but it has {{found}}.',
  gridRowLength:
    'In "{{name}}", row {{row}} of "cells" (counting from 0) must have length {{wanted}}, but it has {{found}}.',
  gridCell:
    'In "{{name}}", "cells" has {{found}} at row {{row}}, column {{column}} (counting from 0). A cell of this grid is # or 0 to {{last}}.',
  solidFixture: 'In "{{name}}", the cell {{x}},{{y}} is solid, but stairs or a crossing need it.',
  cannotAlter: 'The maze in "{{name}}" is not one floor of plain squares, so it can only be opened as it is.',
  missingField: 'The file "{{name}}" lacks the field "{{field}}".',
  expected: {
    count: 'In "{{name}}", "{{field}}" must be a whole number, at least 1, not {{found}}.',
    list: 'In "{{name}}", "{{field}}" must be a list, not {{found}}.',
    point: 'In "{{name}}", "{{field}}" has {{found}} in place of a position: two whole numbers, as in [0, 0].',
    pointOnFloor:
      'In "{{name}}", "{{field}}" has {{found}} in place of a position with its floor: three whole numbers, as in [0, 0, 0].',
    health: 'In "{{name}}", "{{field}}" must be a whole number from 1 to 100, not {{found}}.',
    flag: 'In "{{name}}", "{{field}}" must be true or false, not {{found}}.',
    path: 'In "{{name}}", "{{field}}" has {{found}} in place of a path: a list of positions, as in [[0, 0], [1, 0]].',
    row: 'In "{{name}}", row {{row}} of "cells" (counting from 0) must be text in quotes, not {{found}}.',
  },
  rowCount_one: 'In "{{name}}", "height" is {{height}} but "cells" has {{count}} row.',
  rowCount_other: 'In "{{name}}", "height" is {{height}} but "cells" has {{count}} rows.',
  rowLength: 'In "{{name}}", "width" is {{width}} but row {{row}} of "cells" (counting from 0) has length {{length}}.',
  badCell:
    'In "{{name}}", "cells" has {{found}} at row {{row}}, column {{column}} (counting from 0). ' +
    'A cell is a digit from 0 to 8, or #.',
  hazardOutside: 'In "{{name}}", "{{field}}" lists {{x}},{{y}}, which is outside the {{width}} × {{height}} maze.',
  hazardOnSolid: 'In "{{name}}", "{{field}}" lists {{x}},{{y}}, which is a solid cell.',
  twoHazards: 'In "{{name}}", the cell {{x}},{{y}} has two hazards. A cell can hold one monster or one trap.',
} as const;
