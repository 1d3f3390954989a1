export default {
  counts: 'counts as assistance',
  why: {
    making: 'Watching the maze being made can show the way.',
    replay: 'An assisted run shows the way.',
    heatMap: 'The heat map shows the way.',
    solution: 'The solution shows the way.',
    editing: 'The editor shows the traps and the way.',
    traps: 'The picture would show the hidden traps.',
    farWalk: 'That walk is longer than 50 steps.',
    fastWalk: 'That is faster than anyone can walk.',
  },
  cost: 'It makes your runs on this maze assisted.',
  liftsFog: 'That shows the whole maze, so this game will no longer rank as played in fog.',
  watchAnyway: 'Watch anyway',
  goAhead: 'Go ahead',
} as const;
