import { compareErrors } from './compare';
import { drawnErrors } from './drawn';
import { fileErrors } from './file-errors';
import { hostErrors } from './host';
import { importErrors } from './importing';
import { libraryErrors } from './library';
import { mouseErrors } from './mouse';
import { bookErrors, exportErrors } from './printing';
import { storeErrors } from './store-errors';
import { usageErrors } from './terminal';

export const errors = {
  mouse: mouseErrors,
  compare: compareErrors,
  filmSpoilt: 'The window changed while the GIF was being made. Please try again.',
  noProof: 'There is no proof of the best route: this maze has too many pieces for a search of {{limit}} states.',
  noSuchPuzzle:
    'There is no puzzle "{{id}}". Name one from 1 to {{last}}, a date such as 2027-01-31, or a code such as hard-k3f9.',
  pieces: {
    health: '"health" must be a whole number from 1 to 100, and is {{health}}.',
    tooMany: '"{{field}}" has {{found}} entries, and at most {{limit}} are allowed.',
    notOnFloor: '"{{field}}" names {{x}},{{y}}, which is not a floor cell.',
    onEnd: '"{{field}}" names {{x}},{{y}}, which is the start or an exit. Those hold nothing.',
    crowded: '"{{field}}" names {{x}},{{y}}, which holds something already. A cell holds one hazard or pickup at most.',
    pathLength: 'The path of patrol {{number}} must have from 2 to {{limit}} cells.',
    pathBroken: 'The path of patrol {{number}} is broken at {{x}},{{y}}: no passage leads there from the cell before.',
  },
  unexpected: 'Something went wrong inside Mazewright: {{detail}}',
  cancelled: 'Cancelled.',
  badRequest: 'The request "{{channel}}" was refused: {{detail}}',
  outOfMemory: 'There is not enough memory for a maze of this size. Try a smaller one.',
  unreadableDrop: '"{{name}}" cannot be read. If it is a folder, choose a file inside it.',
  maze: {
    tooLarge: 'A maze of {{width}} × {{height}} is too large: the limit is {{limit}} cells a side.',
    tooSmall: 'A maze cannot be {{width}} × {{height}}: each side must be a whole number, at least {{limit}}.',
    damaged: 'The stored cells of this maze are damaged.',
    unknown: 'That maze is no longer open.',
    noExit: 'The maze has no exit.',
    startNotOnFloor: 'The start at {{x}},{{y}} is outside the maze or on a solid cell.',
    exitNotOnFloor: 'The exit at {{x}},{{y}} is outside the maze or on a solid cell.',
    hazardOn: {
      start: 'There is a monster or a trap on the start, at {{x}},{{y}}. Start and exits must be free of hazards.',
      exit: 'There is a monster or a trap on the exit at {{x}},{{y}}. Start and exits must be free of hazards.',
    },
  },
  editor: {
    tooLarge: 'A maze of {{width}} × {{height}} is too large for the editor: its limit is {{limit}} cells a side.',
    noRoom: 'That would leave no room for a start and an exit.',
    noLetters: 'Type a letter or a digit to spell.',
    shortCut: 'Crossings or stairs make a short cut past the drawn solution. Take them away, or lead it through them.',
    noRoomForText: 'Solid cells or crossings are in the way of the letters.',
  },
  message: {
    tooLong:
      'This maze would take more than {{limit}} characters, which is too long for a message. Send it as a .maze file.',
    damaged: 'The maze in that text is cut short or damaged. Copy all of it, from MAZE[ to ].',
  },
  grid: {
    unknown: 'There is no grid "{{id}}". Choose from: {{known}}.',
    badFloors: 'A maze cannot have {{floors}} floors: it has 1 to {{limit}}.',
    notRound: 'A round maze cannot be {{width}} × {{height}}: its width and height are one odd number, from 3.',
    tooManyCells:
      'That maze would have {{cells}} cells. Other grids than one floor of plain squares hold {{limit}} at most.',
    badWeave: 'The share of crossings must be a whole number from 0 to 100, not {{value}}.',
    weaveNeedsSquares: 'Only square cells can be woven.',
    needsSquares: 'The generator "{{generator}}" needs square cells. These work on any grid: {{known}}.',
    badCrossing:
      'There cannot be a crossing at {{place}}. It needs square cells, and four neighbours of floor that are no crossings.',
    badStairs:
      'There cannot be stairs at {{place}}. They need a floor above, and at both ends a cell of floor with no other stairs or crossing.',
    inCrossing: '"{{field}}" lists {{x}},{{y}}, which is a crossing. Nothing can stand in one.',
    format: 'The {{format}} format holds only one floor of plain square cells. These hold any maze: {{known}}.',
  },
  recipe: {
    unknownGenerator: 'There is no generator "{{id}}". Choose from: {{known}}.',
    unknownSolver: 'There is no solver "{{id}}". Choose from: {{known}}.',
    unknownOption: 'The generator "{{generator}}" has no option "{{id}}". Its options: {{known}}.',
    noOptions: 'The generator "{{generator}}" takes no options, but "{{id}}" was given.',
    badNumber: 'The option "{{id}}" must be a whole number from {{min}} to {{max}}, not "{{value}}".',
    badChoice: 'The option "{{id}}" must be one of {{known}}, not "{{value}}".',
    badSeed: 'A seed must have 1 to {{limit}} characters.',
    badLoops: 'The share of loops must be a whole number from 0 to 100, not "{{value}}".',
    badExit: 'The exit must be one of {{known}}, not "{{value}}".',
    badHazards: 'Monsters and traps must be counted in whole numbers, and weak walls in a percentage from 0 to 100.',
    badDate: '"{{date}}" is not a date. Write it as YYYY-MM-DD, as in 2027-01-31.',
    tooManyCells: 'The generator "{{generator}}" cannot make {{width}} × {{height}}: its limit is {{limit}} cells.',
    unknownOutline: 'There is no outline "{{id}}". Choose from: {{known}}.',
    needsRectangle: 'The generator "{{generator}}" cannot follow an outline. These can: {{known}}.',
    noPicture: 'This maze takes its outline from a picture, but none was given.',
    badWord: 'A word for an outline has 1 to {{limit}} letters.',
    noLetter: 'There is no shape for “{{letter}}”. Latin and Cyrillic letters and digits have one.',
    emptyOutline:
      'At {{width}} × {{height}}, the outline "{{mask}}" has fewer than {{limit}} cells. Choose a larger size.',
    emptyPicture:
      'At {{width}} × {{height}}, the picture leaves fewer than {{limit}} cells for the maze. ' +
      'Choose a larger size, or a picture with a bold dark or opaque figure.',
  },
  picture: {
    notPng: 'The picture is not a PNG file.',
    damaged: 'The PNG file is damaged or incomplete.',
    tooLarge: 'A picture of {{width}} × {{height}} is too large: the limit is {{limit}} million pixels.',
  },
  code: {
    empty: 'The share code is empty.',
    badCharacter: 'A share code cannot contain "{{character}}". Check it for a typing error.',
    mistyped: 'That share code is not valid. Check it for a wrong, missing or swapped character.',
    newer: 'That share code is mistyped, or comes from a newer Mazewright.',
    otherVersion:
      'That share code needs version {{version}} of the generator "{{generator}}", but this Mazewright has ' +
      'version {{current}}. Ask for the maze as a file.',
    picture: 'A maze with the outline of a picture has no share code. Share it as a file.',
  },
  run: {
    impossible: 'The recorded run does not fit its maze.',
  },
  drawn: drawnErrors,
  book: bookErrors,
  export: exportErrors,
  file: fileErrors,
  host: hostErrors,
  import: importErrors,
  library: libraryErrors,
  store: storeErrors,
  usage: usageErrors,
} as const;
