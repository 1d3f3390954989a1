export default {
  title: 'Difficulty',
  any: 'Any',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  freely: 'Allow loops and a different exit to reach it',
  seedMayChange: 'If this seed gives another difficulty, a different seed is used.',
  otherSeed: 'The seed “{{typed}}” gives another difficulty, so this maze has the seed {{seed}}.',
  missed: 'No maze of the difficulty “{{wanted}}” was found. This is the nearest: “{{band}}”, {{score}} of 100.',
} as const;
