export default {
  title: 'Medals',
  direct: 'Straight to the point',
  healthy: 'In good health',
  noWalls: 'No wall passed',
  nearPar: 'Close to par',
  earned: 'Earned',
  missed: 'Missed',
  noneWithHelp: 'Assisted: no medals',
  ways: {
    onFoot: 'On foot',
    shortcuts: 'By shortcuts',
  },
  goals: {
    steps: '≤ {{steps}} steps',
    healthy: '≥ {{health}} health',
    noWalls: 'No wall',
  },
  rules: {
    direct: 'At most a tenth more steps than the shortest walk that passes no wall.',
    healthy: 'Arrive with {{health}} health or more.',
    noWalls: 'Go round every wall.',
    nearPar: 'At most a fifth more steps than par. Pay health to pass through walls.',
  },
} as const;
