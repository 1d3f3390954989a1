export default {
  title: 'Medals',
  direct: 'Straight to the point',
  healthy: 'In good health',
  noWalls: 'No wall passed',
  earned: 'Earned',
  missed: 'Missed',
  roundTheWalls: 'The shortest walk that passes no wall is {{steps}}. Its medal allows a tenth more.',
  goals: { direct: '≤ {{steps}} steps', healthy: '≥ {{health}} health', noWalls: 'No wall' },
  needs: {
    direct_one: '{{count}} step or fewer',
    direct_other: '{{count}} steps or fewer',
    healthy: '{{health}} health or more',
    noWalls: 'No wall passed',
  },
} as const;
