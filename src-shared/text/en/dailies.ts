export default {
  title: 'Dailies',
  puzzle: 'Puzzle',
  maze: 'Maze',
  streak: 'Streak: {{days}}',
  playPuzzle: 'Play the puzzle',
  playMaze: 'Play the maze',
  copy: 'Copy the result',
  copied: 'The result is copied.',
  earlier: 'The month before',
  later: 'The next month',
} as const;
