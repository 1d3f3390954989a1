export default {
  weakWall: 'Weak wall',
  strongWall: 'Strong wall',
  wallAndTrap: 'Wall and trap',
  wallAndMonster: 'Wall and monster',
  deadly: '{{what}}: deadly!',
  far: 'Far away: counts as assisted',
  cracks: 'Cracks all round',
  whichWay: 'Which way: {{one}} or {{other}}?',
  stairsUp: 'Up to floor {{floor}}',
  stairsDown: 'Down to floor {{floor}}',
  tooWeak: 'Too little health',
} as const;
