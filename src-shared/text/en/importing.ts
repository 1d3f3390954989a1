export const importing = {
  start: {
    room: 'No start is marked, so it is the room in the middle, at {{place}}.',
    several: 'The file marks {{total}} starts. The first, at {{place}}, is used.',
    gap: 'No start is marked, so it is the gap in the border at {{place}}.',
    sign: 'No start is marked, so it is the sign that stands out at {{place}}.',
    corner: 'No start is marked, so it is the corner at {{place}}.',
    micromouse: 'No start is marked, so it is the bottom left cell, {{place}}, as in micromouse.',
    chosen: 'This format names no start, so {{place}} was chosen.',
  },
  exit: {
    room: 'No exit is marked, so it is the room in the middle, at {{place}}.',
    sign: 'No exit is marked, so it is the sign that stands out at {{place}}.',
    gap: 'No exit is marked, so it is the gap in the border at {{place}}.',
    corner: 'No exit is marked, so it is the corner at {{place}}.',
    micromouse: 'No exit is marked, so it is the centre, as in micromouse: {{place}}.',
    chosen: 'This format names no exit, so {{place}} was chosen, at the end of a long walk.',
  },
  oneSided_one: '{{count}} wall is recorded on one side only. It blocks both ways.',
  oneSided_other: '{{count}} walls are recorded on one side only. They block both ways.',
  enemies: 'The enemies have become monsters.',
  rewards: 'The rewards were left out.',
  scaled: 'The picture of {{across}} × {{down}} pixels was read as {{width}} × {{height}} tiles.',
  zeroIsWall: 'The 1s form the corridors, so 0 was taken as wall. If 1 is the wall, use --no-invert.',
  lightWalls: 'The light lines were taken as walls. If the walls are dark, use --no-invert.',
  colouredWalls: 'Lines of several colours were taken as walls.',
  shape: 'The paper outside the outline of the maze was taken as solid.',
  thinned: 'The maze has more than {{limit}} tiles a side, so it was read as cells with thin walls.',
  caption: 'What stands outside the border of the maze was taken for a caption, and left out.',
  straightened: 'The maze was cut out of the picture, evenly lit and set straight.',
  oneOfSeveral: 'The picture shows several mazes, and only one was read. Crop it to choose another.',
  freeForm:
    'No square lattice fits the picture, so its floor was read as {{width}} × {{height}} small tiles, and steps ' +
    'count those. Compare the route with the picture.',
  uneven:
    'The picture of {{across}} × {{down}} pixels is not drawn exactly. It was read as {{width}} × {{height}} tiles, ' +
    'by the lattice of its walls. Compare the result with the picture.',
  drawExample: 'The route, drawn on the picture itself',
  flag: {
    draw: 'For a maze that came as a picture: save that picture as a PNG, with the route on it.',
    format: 'Read the file as this format, whatever it looks like.',
    invert: 'Swap wall and floor, in a maze of tiles or a picture.',
    noInvert: 'Take 1, or the darker colour, as wall even where the file suggests the opposite.',
    thin: 'Turn a regular lattice of tiles into cells with thin walls.',
    start: 'Put the start on this cell. 0,0 is the top left; with --thin, count cells, not tiles.',
    exit: 'Put the exit on this cell.',
    startPixel: 'For a picture: start at this pixel, counted from the top left.',
    exitPixel: 'For a picture: end at this pixel.',
    page: 'For a PDF: the page to read, from 1.',
    hazards: 'Add monsters, traps and weak walls: {{known}}.',
  },
  heading: 'Formats that can be read:',
  convert: {
    about: 'Read a maze in any format and write it in another.',
    file: 'A maze file of any format, or - for standard input.',
    example: {
      picture: 'A maze as a picture',
      game: 'A picture as a maze with thin walls and monsters',
    },
  },
} as const;

export const importErrors = {
  unknown:
    '"{{name}}" is not a Mazewright maze, and does not look like another kind. If it is one of these, ' +
    'name it with --from-format: {{known}}.',
  notThat: '"{{name}}" holds no maze in the format {{format}}. Leave out --from-format, or name another.',
  other: {
    picture: '"{{name}}" is in {{kind}} format, which cannot be read. Save the maze as PNG or BMP and open that.',
    photograph: '"{{name}}" is in {{kind}} format, which cannot be read. Save the photograph as JPEG and open that.',
    archive: '"{{name}}" is a {{kind}} file. Unpack it, or if it is a spreadsheet, save it as CSV.',
    scenario: '"{{name}}" is a Moving AI scenario, which lists only routes. Open the .map that it names.',
  },
  tooBig: 'The file "{{name}}" is too big: the limit for the format {{format}} is {{limit}} MiB.',
  unexpected:
    '"{{name}}", read as {{format}}, has an unexpected "{{found}}" at line {{line}}, column {{column}}. ' +
    'If it is in another format, name that with --from-format.',
  shortRow: 'In "{{name}}", read as {{format}}, line {{line}} must have two coordinates and four times 0 or 1.',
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
  noLattice: 'The tiles of "{{name}}" are no regular lattice, so its walls cannot be made thin. Leave out --thin.',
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
