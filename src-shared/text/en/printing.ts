export const printing = {
  page: {
    title: 'Mazes',
    name: 'Name',
    date: 'Date',
    maze: 'Maze {{number}}',
    start: 'Start',
    finish: 'Finish',
    floor: 'Floor {{number}}',
    up: 'Stairs up to the same letter',
    down: 'Stairs down',
    answers: 'Answers',
    number: 'Page {{page}} of {{pageCount}}',
  },
  answerFile: 'answer',
  style: { cellSize: 'cell size', wallWidth: 'wall width', margin: 'margin' },
  drops: {
    pieces:
      'The {{format}} format leaves out keys, potions, gems, patrols and the starting health. A .maze file keeps them.',
    hazards: 'The {{format}} format drops monsters and traps, and shows all walls alike. A .maze file keeps them.',
    ends: 'The maz format drops the start and the exits. Its readers go from the bottom-left corner to the centre.',
    solid: 'The {{format}} format has no solid cells, so they become cells with four walls.',
    code: 'The seed is so long that its share code does not fit, so the page has none. A shorter seed gives one.',
    tooManyPixels:
      'Mazewright reads pictures of up to {{limit}} million pixels, so it cannot open this one again. A smaller cell size or a .maze file can be opened.',
    labels: 'On one page the letters on the stairs are too small to read. SVG and PNG can be larger.',
    tooLarge: 'A maze this large may be past what Mazewright reads in the {{format}} format, so keep a .maze file too.',
    characters: 'The font lacks these characters of the name, so each is printed as a question mark: {{characters}}',
  },
  output: {
    solution: 'draw the shortest way from the start to an exit',
    cellSize: 'SVG and PNG: pixels from one wall to the next (default: {{initial}})',
    wallWidth: 'SVG and PNG: thickness of the walls in pixels (default: a fifth of the cell size)',
    margin: 'SVG and PNG: pixels around the maze (default: {{initial}})',
    size: 'SVG: its width in real units, such as 150mm or 6in',
    wallColour: 'SVG and PNG: colour of the walls (default: {{initial}})',
    floorColour: 'SVG and PNG: colour of the floor (default: {{initial}})',
    solutionColour: 'SVG and PNG: colour of the solution (default: {{initial}})',
  },
  book: {
    about: 'Make a PDF of mazes to print, from easy to hard, with answers',
    output: 'the PDF file to write (default: standard output)',
    title: 'the heading of every page, in Latin, Cyrillic or Greek letters (default: {{initial}})',
    mazes: 'how many mazes, {{min}} to {{max}} (default: {{initial}})',
    paper: 'the size of the paper: {{known}} (default: {{initial}})',
    perPage: 'mazes on a page: {{known}} (default: {{initial}})',
    firstWidth: 'width in cells of the first maze, {{min}} to {{max}} (default: to suit the page)',
    lastWidth: 'width in cells of the last maze, {{min}} to {{max}} (default: to suit the page)',
    seed: 'any text; the same seed and options give the same mazes (default: a new one)',
    generator: 'use only this generator (default: a mix)',
    grid: 'the shape of the cells: {{known}}; mixed takes every kind in turn (default: square)',
    weave: 'let passages cross in that percentage of the places with room; squares only',
    floors: 'floors of each maze, up to {{max}}, joined by stairs',
    noShapes: 'only rectangles, without circles, hearts and stars',
    noAnswers: 'leave out the answer pages',
    working: 'Making the book',
    example: {
      plain: '30 worksheets with answers',
      mixed: 'Every kind of maze in turn',
      custom: 'A titled booklet on Letter paper',
    },
  },
} as const;

export const exportErrors = {
  noSolution: 'There is no solution to draw: no way leads from the start to an exit without breaking a wall.',
  cannotShowSolution: 'The {{format}} format cannot show a solution. These can: {{known}}.',
  notStyled: 'Sizes and colours do not apply to the {{format}} format, only to {{known}}.',
  binaryToTerminal: 'A {{format}} file cannot be shown in a terminal. Name a file with -o, or redirect the output.',
  notPdf: 'A book is a PDF, so its name should end in .pdf, not in {{extension}}.',
  badSize: 'The {{what}} must be a whole number of pixels from {{min}} to {{max}}, not {{value}}.',
  badLength: '"{{value}}" is no width. Give a number with mm, cm, in or pt, as in 150mm.',
  onlySvg: 'Only an SVG can have a real size, walls of a fractional width, or no background.',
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

export const bookErrors = {
  badCount: 'A book holds {{min}} to {{max}} mazes, not {{value}}.',
  badPaper: 'The paper must be one of {{known}}, not "{{value}}".',
  badPerPage: 'The number of mazes on a page must be one of {{known}}, not {{value}}.',
  badWidth: 'A maze in a book must be {{min}} to {{max}} cells wide, not {{value}}.',
  shrinking: 'The last maze ({{lastWidth}} cells wide) cannot be narrower than the first ({{firstWidth}}).',
  tooFine:
    'With {{perPage}} on a page, a maze {{value}} cells wide is too fine for a pencil. Choose at most {{limit}}, or fewer on a page.',
  tooManyFloors:
    'With {{perPage}} on a page, there is no room for {{floors}} floors. Choose fewer floors, or fewer on a page.',
  longTitle: 'The title can have at most {{limit}} characters.',
  missingCharacters:
    'The font has Latin, Cyrillic and Greek letters, but lacks these characters of the title: {{characters}}',
  tooFewMazes:
    'There are not enough different mazes of {{width}} × {{height}}. Choose fewer or wider mazes, or another generator.',
} as const;
