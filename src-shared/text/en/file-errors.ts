export const fileErrors = {
  tooBig: 'The file "{{name}}" is too big: the limit is {{limit}} MiB.',
  read: {
    missing: 'There is no file "{{name}}".',
    folder: '"{{name}}" is a folder, not a file.',
    denied: 'You do not have permission to read "{{name}}".',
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
    closedPipe: 'Could not write to "{{name}}": the program that was reading it has stopped.',
    failed: 'Could not save "{{name}}" ({{detail}}).',
  },
  unknownFormat: 'There is no format "{{id}}". Choose from: {{known}}.',
  empty: 'The file "{{name}}" is empty.',
  foreign: '"{{name}}" is not a Mazewright maze. A .maze file is JSON that contains "format": "mazewright".',
  truncated: 'The file "{{name}}" is truncated: it stops in the middle, at line {{line}}.',
  syntax: 'The file "{{name}}" is not valid JSON: unexpected {{found}} at line {{line}}, column {{column}}.',
  newer:
    'The file "{{name}}" has format version {{version}}, which is newer than this Mazewright can read ' +
    '(version {{supported}}). Update Mazewright to open it.',
  missingField: 'The file "{{name}}" lacks the field "{{field}}".',
  expected: {
    count: 'In "{{name}}", "{{field}}" must be a whole number, at least 1, not {{found}}.',
    list: 'In "{{name}}", "{{field}}" must be a list, not {{found}}.',
    point: 'In "{{name}}", "{{field}}" has {{found}} in place of a position: two whole numbers, as in [0, 0].',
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
