export default {
  unknown: 'There is no grid "{{id}}". Choose from: {{known}}.',
  badFloors: 'A maze cannot have {{floors}} floors: it has 1 to {{limit}}.',
  notRound: 'A round maze cannot be {{width}} × {{height}}: its width and height are one odd number, from 3.',
  tooManyCells:
    'That maze would have {{cells}} cells. Unless it is one floor of plain squares, a maze can have {{limit}} at most.',
  badWeave: 'The share of crossings must be a whole number from 0 to 100, not {{value}}.',
  weaveNeedsSquares: 'Only square cells can be woven.',
  needsSquares: 'The generator "{{generator}}" needs square cells. These work on any grid: {{known}}.',
  badCrossing:
    'There cannot be a crossing at {{place}}. It needs square cells, and four neighbours that are neither solid nor crossings.',
  badStairs:
    'There cannot be stairs at {{place}}. They need a floor above, and at both ends a cell that is not solid and has no other stairs or crossing.',
  inCrossing: '"{{field}}" lists {{x}},{{y}}, which is a crossing. Nothing can stand in one.',
  format: 'The {{format}} format holds only one floor of plain square cells. These formats hold any maze: {{known}}.',
} as const;
