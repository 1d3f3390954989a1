export default {
  noSolution: 'There is no solution to draw: no way leads from the start to an exit without breaking a wall.',
  noTiles: 'A tile map needs square cells without crossings.',
  tooManyTiles: 'That map would have {{width}} × {{height}} tiles, and the limit is {{limit}} tiles.',
  noWalkAmongPieces: 'There is no solution to draw: without health and hunters, no way leads out. Try a health puzzle.',
  noWalkWithKeys:
    'There is no solution to draw: no way leads to every key and then to an exit without breaking a wall.',
  cannotBeWon: 'There is no solution to draw: this puzzle cannot be won with the health and the pieces that it gives.',
  notForFormat: '{{name}} does not apply to the {{format}} format, only to {{known}}.',
  binaryToTerminal: 'A {{format}} file cannot be shown in a terminal. Name a file with -o, or redirect the output.',
  notPdf: 'A book is a PDF, so its name should end in .pdf, not in {{extension}}.',
  badLength: '"{{value}}" is not a width. Give a number with mm, cm, in or pt, as in 150mm.',
  onlySvg: 'Only an SVG can have walls of a fractional width, or no background.',
  badColour: '"{{value}}" is not a colour. Write it as #rrggbb, as in #1a2b3c.',
  sameColour: 'The walls and the floor have the same colour, so the maze would not show.',
  thickWalls:
    'Walls {{wallWidth}} pixels thick leave no floor in cells of {{cellSize}}. The wall width must be less than the cell size.',
  tooManyPixels:
    'The picture would be {{width}} × {{height}} pixels, but the limit is {{side}} a side and {{limit}} million in all. ' +
    'Choose a smaller cell size.',
  tooManyCells:
    'A maze of {{width}} × {{height}} is too large for the {{format}} format: the limit is {{limit}} cells.',
  tooLargeToPrint:
    'A maze of {{width}} × {{height}} is too large for a page: the limit is {{limit}} cells a side. Try SVG or PNG.',
  tooFineToPrint: 'On a page, the cells of this maze would be under a third of a millimetre. Try SVG or PNG.',
  mazSize:
    'The maz format holds only mazes of {{side}} × {{side}}, not {{width}} × {{height}}. The micromouse format holds any size.',
  startIsExit: 'The start of this maze is also an exit, and the {{format}} format cannot mark one tile as both.',
} as const;
