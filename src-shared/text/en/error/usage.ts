/** Apart from the rest, since the library's browser bundle needs no others. */
export const inBrowser = {
  noSize: 'Give a size, as in -W 20 -H 10, or a level, as in --level F1.',
  radius: 'A round maze takes --grid polar and --radius, and no -W or -H. Any other takes -W and -H, and no --radius.',
  halfSize: '{{given}} needs {{missing}} too, as in -W 20 -H 10.',
} as const;

export default {
  ...inBrowser,
  unknownCommand: 'There is no command {{subject}}.',
  unknownOption: 'There is no option {{subject}}.',
  missingValue: 'The option {{subject}} needs a value.',
  missingArgument: 'The argument {{subject}} is missing.',
  tooManyArguments: 'Too many arguments. A value with spaces in it needs quotes.',
  other: 'The command line is not valid ({{detail}}).',
  badNumber: '{{flag}} must be a whole number from {{min}} to {{max}}, not "{{value}}".',
  badPoint: '{{flag}} must be X,Y: two whole numbers, as in 0,0. It is "{{value}}".',
  badChoice: '{{flag}} must be one of {{known}}, not "{{value}}".',
  badAssignment: '--option must be NAME=VALUE, not "{{value}}".',
  emptyPath: '{{flag}} needs a path, but is empty.',
  noFormatForGrid:
    'Text can only show one floor of plain squares. Name a file, such as -o maze.svg, -o maze.pdf or -o maze.maze, or use --format graph.',
  pointNotInGrid:
    '{{flag}} {{x}},{{y}} is not a cell of this maze. Give a column, a row and any floor, each counted from 0. The rows of a round maze are its rings, from the rim.',
  editNeedsFile: '--edit needs a FILE. For a blank sheet, choose “Draw a maze” in the game.',
  levelConflict: '--level cannot be combined with {{flag}}: a level has its own size and generator.',
  wholeRecipe: '{{source}} cannot be combined with {{flag}}: it decides the whole maze.',
  twoOutlines: '--text and --mask both give the outline. Choose one.',
  unknownMask: '--mask must be a PNG file or one of {{known}}. There is no file "{{value}}".',
  unknownExtension: 'No format has the extension "{{extension}}". Use one of {{known}}, or name one with --format.',
  encodingConflict: 'The {{format}} format cannot be written in {{encoding}}, only in {{known}}.',
  pointOutside: '{{flag}} {{x}},{{y}} is outside the maze, which runs from 0,0 to {{maxX}},{{maxY}}.',
  pointSolid: '{{flag}} {{x}},{{y}} is a solid cell.',
  noProofByDefault: '{{reason}} --solver bfs gives the shortest walk, which ignores them and may lose.',
  outputIsInput:
    'Nothing was written: "{{output}}" is the same file as the input "{{input}}", and part of what it holds could be lost. Name another file.',
  outputIsTileset:
    'Nothing was written: the map needs the name "{{name}}" for the picture of its tiles. Give the map another name.',
} as const;
