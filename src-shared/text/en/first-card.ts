export default {
  title: 'How to play',
  goal: 'Reach the door',
  prices: 'You have {{health}} health. Going through these costs:',
  hiddenTrap: 'Hidden trap',
  noHurry: 'There is no time limit.',
  tutorial: 'Play the tutorial',
  dismiss: 'Got it',
} as const;
