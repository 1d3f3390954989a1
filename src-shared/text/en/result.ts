export default {
  title: 'Result',
  won: 'You made it!',
  dead: 'You died',
  killedBy: {
    monster: 'A monster took the last of your health.',
    patrol: 'A patrol took the last of your health.',
    seenTrap: 'A trap took the last of your health.',
    trap: 'A hidden trap took the last of your health.',
  },
  parThroughWalls: 'Par, through walls',
  par: 'Par',
  parMeaning: 'The fewest steps that arrive alive',
  control: { unaided: 'Keys or mouse', manual: 'By keys', mouse: 'By mouse', assisted: 'Assisted' },
  withMonsters: 'With monsters',
  withoutMonsters: 'Without monsters',
} as const;
