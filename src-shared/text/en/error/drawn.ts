export default {
  notFound: 'There is no maze of the format "{{format}}" in "{{name}}". Name another with --from-format.',
  character: 'In "{{name}}", "{{found}}" at line {{line}}, column {{column}} does not fit the maze around it.',
  emptyField: 'In "{{name}}", field {{field}} at line {{line}} is empty, unlike the rest of the floor. Fill it in.',
  rowLength: 'In "{{name}}", the row at line {{line}} is {{length}} wide, but the other rows are {{width}} wide.',
  unfinished: 'The maze in "{{name}}" stops in the middle, at line {{line}}: its bottom edge is missing or cut short.',
  missingPost: 'In "{{name}}", the corner of a cell is missing at line {{line}}, column {{column}}.',
  looseStroke: 'In "{{name}}", the stroke at line {{line}}, column {{column}} does not meet its neighbour.',
  split: 'In "{{name}}", line {{line}} divides the drawing. If these are two mazes, put each in a file of its own.',
  sizeLine: 'In "{{name}}", line {{line}} gives the size as {{size}}, but the maze below is {{width}} × {{height}}.',
  unclear:
    'In "{{name}}", it is not clear what is wall and what is floor: {{doubtful}}. The file holds {{seen}}. ' +
    'Name them, for example: {{flags}}',
  stray:
    'In "{{name}}", "{{found}}" at line {{line}}, column {{column}} could be a wall, floor or a typo. ' +
    'The file holds {{seen}}. Correct it, or name them, for example: {{flags}}',
  absent: 'There is no "{{found}}" in the maze of "{{name}}". It holds {{seen}}.',
  noMark: 'No cell of "{{name}}" is marked "{{found}}".',
  namedTwice: '"{{found}}" is given two meanings at once.',
  noSymbols: '"{{name}}" is read as {{format}}, which has no characters to name.',
  noTable: '"{{name}}" has no rows of tiles that are equally long and follow each other.',
  numbers:
    'In "{{name}}", the numbers from line {{line}} on are neither the size, {{width}} × {{height}}, nor the ends.',
  axes:
    'The ends in "{{name}}", {{places}}, could be x and y, or row and column, and the routes differ. ' +
    'Choose with --axes xy or --axes yx.',
  endsOffFloor:
    'The ends in "{{name}}", {{places}}, lie on a wall or outside the maze. ' +
    'Name the wall with --wall-char, or give both ends with --start and --exit.',
  parts: '"{{name}}" holds several tables, {{found}}, and does not say which is the maze. Keep only that one.',
  badEnd:
    'In "{{name}}", "{{field}}" is not the position of a cell: {{found}}. Correct it, or give both --start and --exit.',
  cellsMissing: 'The positions in "{{name}}" do not fit a rectangle: some are missing, repeated or outside it.',
  listLength: 'In "{{name}}", row {{row}} has {{length}} items, but the first has {{width}}.',
  badItem: 'In "{{name}}", item {{column}} of row {{row}} is unlike the others: {{found}}',
  sidesDisagree:
    'In "{{name}}", neighbouring cells disagree about their walls, in whichever order the flags are taken.',
  strokes:
    'The strokes in "{{name}}" could be walls or corridors. ' +
    'Choose with --from-format box-compact or --from-format box-corridors.',
} as const;
