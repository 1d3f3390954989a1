export default {
  unknown:
    '"{{name}}" is not a Mazewright maze, and does not look like another kind. If it is one of these, ' +
    'name it with --from-format: {{known}}.',
  notThat: '"{{name}}" holds no maze in the format {{format}}. Leave out --from-format, or name another.',
  other: {
    page: '"{{name}}" is a web page that Mazewright did not make. Save its maze as a picture, and open that.',
    damagedPage: 'The page "{{name}}" is cut short or damaged. Ask for the file again.',
    picture: '"{{name}}" is in {{kind}} format, which cannot be read. Save the maze as PNG or BMP and open that.',
    photograph: '"{{name}}" is in {{kind}} format, which cannot be read. Save the photograph as JPEG and open that.',
    archive: '"{{name}}" is a {{kind}} file. Unpack it, or if it is a spreadsheet, save it as CSV.',
    scenario: '"{{name}}" is a Moving AI scenario, which lists only routes. Open the .map that it names.',
  },
  tooBig: 'The file "{{name}}" is too big: the limit for the format {{format}} is {{limit}} MiB.',
  unexpected:
    '"{{name}}", read as {{format}}, has an unexpected "{{found}}" at line {{line}}, column {{column}}. ' +
    'If it is in another format, name that with --from-format.',
  shortRow: 'In "{{name}}", read as {{format}}, line {{line}} must have two coordinates and four values of 0 or 1.',
  rowLength: 'In "{{name}}", the row at line {{line}} has length {{found}}, but the maze is {{width}} wide.',
  cellCount: '"{{name}}" is incomplete or damaged: its maze is {{width}} × {{height}}, but it holds {{found}} cells.',
  noColumn: 'In "{{name}}", the header at line {{line}} lacks the column {{column}}.',
  cellTwice: 'In "{{name}}", line {{line}} describes a cell for the second time.',
  endOutside: 'In "{{name}}", line {{line}} names {{x}},{{y}}, which is outside the {{width}} × {{height}} maze.',
  mazLength: '"{{name}}" has {{length}} bytes, but a binary micromouse maze has 256 or 1024.',
  version: '"{{name}}" has version {{version}} of the format {{format}}. Only version 1 can be read.',
  badByte: '"{{name}}", read as {{format}}, is damaged at byte {{offset}}.',
  badPicture: 'The {{kind}} picture "{{name}}" is damaged, incomplete or of a rare kind. Try saving it as PNG.',
  choosePage: '"{{name}}" has several pages. Choose one with --page, from 1 to {{pages}}.',
  noPage: '"{{name}}" has no page {{page}}. Its last page is {{pages}}.',
  password: '"{{name}}" is protected by a password. Save a copy without one, and open that.',
  badPdf: 'The PDF "{{name}}" is damaged or incomplete.',
  tooSlow: '"{{name}}" takes too long to draw. Save it as PNG in another program, and open that.',
  badBmp: 'The BMP file is damaged, incomplete or of a rare kind. Try saving it as PNG.',
  noPicture:
    '"{{name}}" is not a picture, so there is nothing to draw the route on. To get one, use convert with --solution.',
  drawsPng: '--draw writes a PNG, so "{{name}}" must end in .png.',
  ask: {
    ends:
      '"{{name}}" does not show which two places are its ends. Gaps in its border: {{gaps}}. Marks: {{marks}}. ' +
      'Give the ends with --start and --exit, as X,Y.',
    cutOff:
      '"{{name}}" seems to be cut off: its bottom border is open in many places, unlike the others. If it is ' +
      'whole, give the ends with --start and --exit, as X,Y.',
    wallOrFloor:
      '"{{name}}" does not show which of its two kinds of tile is the wall. Use --no-invert if it is 1 or true, ' +
      'and --invert if it is 0 or false.',
    pictureEnds:
      'The picture "{{name}}" does not show which two places are the ends. Gaps in the border: {{gaps}}. Marks:' +
      ' {{marks}}. Give the ends with --start-pixel and --exit-pixel, as X,Y within {{width}} × {{height}} ' +
      'pixels.',
    noMaze:
      'No maze was found in the picture "{{name}}". If it shows one, give the ends with --start-pixel and ' +
      '--exit-pixel, as X,Y within {{width}} × {{height}} pixels.',
    severalMazes:
      'The picture "{{name}}" shows several mazes, or several floors. To solve one of them, give the ends with ' +
      '--start-pixel and --exit-pixel, as X,Y within {{width}} × {{height}} pixels.',
    unsureWalls:
      'The walls of the picture "{{name}}" could not be read for certain, so it gets no route. It may have ' +
      'bridges, or no way through. Give the ends with --start-pixel and --exit-pixel, as X,Y within {{width}} ×' +
      ' {{height}} pixels.',
    noWay:
      'No way between those two points was found in the picture "{{name}}", though it may have one. Check ' +
      '--start-pixel and --exit-pixel against its size of {{width}} × {{height}} pixels, or try --invert.',
  },
  noPixels: '"{{name}}" is not a picture, so it has no pixels. Give its ends with --start and --exit.',
  pixelOutside: 'The point {{x}},{{y}} is outside the picture, which has {{width}} × {{height}} pixels.',
  noFloor: '"{{name}}" is all wall. If wall and floor are the other way round, use --invert.',
  noLattice: 'The tiles of "{{name}}" form no regular lattice, so its walls cannot be made thin. Leave out --thin.',
  cannotInvert: '"{{name}}" has thin walls, and only tiles can be inverted. Leave out --invert.',
  outside: {
    start: 'The start {{x}},{{y}} is outside the maze, which runs from 0,0 to {{maxX}},{{maxY}}.',
    exit: 'The exit {{x}},{{y}} is outside the maze, which runs from 0,0 to {{maxX}},{{maxY}}.',
  },
  onWall: {
    start: 'The start cannot be at {{x}},{{y}}: that is a wall.',
    exit: 'The exit cannot be at {{x}},{{y}}: that is a wall.',
  },
} as const;
