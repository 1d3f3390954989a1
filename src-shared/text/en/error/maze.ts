export default {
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
} as const;
