export const drawnErrors = {
  notFound: 'There is no maze of the format "{{format}}" in "{{name}}". Name another with --from-format.',
  character: 'In "{{name}}", "{{found}}" at line {{line}}, column {{column}} does not fit the maze around it.',
  value:
    'In "{{name}}", "{{found}}" at line {{line}}, column {{column}} is no tile. ' +
    'A matrix has 1 for a wall, 0 for floor, 2 or S for the start and 3 or E for an exit.',
  rowLength: 'In "{{name}}", the row at line {{line}} is {{length}} wide, but the other rows are {{width}} wide.',
  unfinished: 'The maze in "{{name}}" stops in the middle, at line {{line}}: its bottom edge is missing or cut short.',
  missingPost: 'In "{{name}}", the corner of a cell is missing at line {{line}}, column {{column}}.',
  looseStroke: 'In "{{name}}", the stroke at line {{line}}, column {{column}} does not meet its neighbour.',
  split: 'In "{{name}}", line {{line}} divides the drawing. If these are two mazes, put each in a file of its own.',
  sizeLine: 'In "{{name}}", line {{line}} gives the size as {{size}}, but the maze below is {{width}} × {{height}}.',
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
  hollow: 'The border is almost all 0, so 0 may be the wall in this file. If it is, use --invert.',
  floor: 'These were taken as floor: {{found}}',
  unknownWalls: 'A dot in the place of a wall was taken as open.',
  pacMan: 'Read as a Pac-Man layout: P is the start, every dot is an exit, and ghosts are floor.',
  wide: 'Each tile was taken to be {{columns}} characters wide. For one each, use --from-format tile-text-single.',
  indented: 'The indentation that all rows share was not taken as floor.',
  padded: 'Short or empty rows were filled up with floor, first at line {{line}}.',
  longRow: 'The row at line {{line}} is one character too long; that character was skipped.',
  sizeLine: 'Line {{line}} was taken as the size of the maze.',
  box: {
    compact:
      'Read as walls with one line of text for each row. If the strokes are paths, use --from-format box-corridors.',
    corridors: 'The strokes were taken as corridors. If they are walls, use --from-format box-compact.',
    full: 'Read as walls with two lines of text for each row. For one line each, use --from-format box-compact.',
  },
} as const;
