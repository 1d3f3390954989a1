export default {
  view: 'View',
  overview: 'Overview',
  tables: 'Tables',
  expeditions: 'Expeditions',
  bests: 'Your bests',
  level: 'Level',
  fastest: 'Fastest',
  perfect: 'With every medal',
  latest: 'Latest wins',
  none: 'Win a level or any other maze, and it shows here.',
} as const;
