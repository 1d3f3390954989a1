export default {
  view: 'View',
  overview: 'Overview',
  tables: 'Tables',
  bests: 'Your bests',
  level: 'Level',
  fastest: 'Fastest',
  onFoot: 'On foot, with its medals',
  latest: 'Latest wins',
  none: 'Win a level or any other maze, and it shows here.',
} as const;
