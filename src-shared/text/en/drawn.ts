export const drawnErrors = {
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
    'In "{{name}}", "{{found}}" at line {{line}}, column {{column}} could be a wall, floor or a slip. ' +
    'The file holds {{seen}}. Correct it, or name them, for example: {{flags}}',
  absent: 'There is no "{{found}}" in the maze of "{{name}}". It holds {{seen}}.',
  noMark: 'No cell of "{{name}}" is marked "{{found}}".',
  namedTwice: '"{{found}}" is named for two things at once.',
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
    'In "{{name}}", "{{field}}" is no position of a cell: {{found}}. Correct it, or give both --start and --exit.',
  cellsMissing: 'The positions in "{{name}}" do not fit a rectangle: some are missing, repeated or outside it.',
  listLength: 'In "{{name}}", row {{row}} has {{length}} items, but the first has {{width}}.',
  badItem: 'In "{{name}}", item {{column}} of row {{row}} is unlike the others: {{found}}',
  sidesDisagree:
    'In "{{name}}", neighbouring cells disagree about their walls, in whichever order the flags are taken.',
  strokes:
    'The strokes in "{{name}}" could be walls or corridors. ' +
    'Choose with --from-format box-compact or --from-format box-corridors.',
} as const;

export const drawnRemarks = {
  skipped_one: 'Line {{line}} is not part of the maze and was skipped.',
  skipped_other: '{{count}} lines are not part of the maze and were skipped, from line {{line}} on.',
  beside: 'Text beside the maze was skipped, first at line {{line}}.',
  codePage: 'The file is not UTF-8 and was read as {{encoding}}.',
  wall: '"{{wall}}" was taken as wall. If it is the floor, use --invert.',
  floor: 'These were taken as floor: {{found}}',
  unknownWalls: 'A dot in the place of a wall was taken as open.',
  pacMan: 'Read as a Pac-Man layout: P is the start, every dot is an exit, and ghosts are floor.',
  wide: 'Each tile was taken to be {{columns}} characters wide. For one each, use --from-format tile-text-single.',
  indented: 'The indentation that all rows share was not taken as floor.',
  padded: 'Short or empty rows were filled up with floor, first at line {{line}}.',
  longRow: 'The row at line {{line}} is one character too long; that character was skipped.',
  sizeLine: 'Line {{line}} was taken as the size of the maze.',
  fenced: 'The maze was taken from the code block at line {{line}}.',
  numbered: 'The numbers of the rows and columns were left out.',
  alsoFloor: 'Also taken as floor: {{found}}. If that is wrong, name the walls with --wall-char.',
  order: {
    xy: 'The ends were taken as x and y. For row and column, use --axes yx.',
    yx: 'The ends were taken as row and column. For x and y, use --axes xy.',
  },
  fromOne: 'The positions of the ends were counted from 1.',
  sideBits: 'Each number was taken as a bit for each side of a cell.',
  passages: 'A flag that is set was taken as a passage, not as a wall.',
  mirrored: 'The file counts its rows or columns another way, so the maze may be shown mirrored.',
  firstOfMany: 'The file holds {{total}} mazes. The first is used.',
  flag: {
    wall: 'The characters of walls, such as "#+". Part longer values by commas.',
    floor: 'The characters of the floor.',
    start: 'The character that marks the start.',
    exit: 'The character that marks an exit.',
    axes: 'How the file gives its ends: xy, or yx for row and column.',
  },
  naming: {
    title: 'Characters in the file',
    wall: 'Wall',
    floor: 'Floor',
    start: 'Start mark',
    exit: 'Exit mark',
    axes: 'Positions',
    detect: 'As the file shows',
    xy: 'x, y',
    yx: 'Row, column',
    apply: 'Read again',
  },
  box: {
    compact:
      'Read as walls with one line of text for each row. If the strokes are paths, use --from-format box-corridors.',
    corridors: 'The strokes were taken as corridors. If they are walls, use --from-format box-compact.',
    full: 'Read as walls with two lines of text for each row. For one line each, use --from-format box-compact.',
  },
} as const;
