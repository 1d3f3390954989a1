export default {
  deadEnds: 'Dead ends',
  junctions: 'Junctions',
  loops: 'Loops',
  solutionLength: 'Solution',
  decisions: 'Decisions',
  wallsOnly: 'These figures are about the walls, and ignore the pieces.',
  unsolvable: 'No exit can be reached without passing a wall.',
  meaning: {
    deadEnds: 'Cells with one passage',
    junctions: 'Cells with three or more passages',
    loops: 'Passages that could be closed without cutting anything off',
    solutionLength: 'Steps of the shortest walk from the start that passes no wall',
    decisions: 'Places on that walk where you must choose which way to go',
    difficulty: 'Difficulty, compared with other mazes of this size',
  },
} as const;
