export default {
  title: 'Result',
  won: 'You made it!',
  dead: 'You died',
  parThroughWalls: 'Par, through walls',
  par: 'Par',
  parMeaning: 'The fewest steps that arrive alive',
  control: { unaided: 'Keys or mouse', manual: 'By keys', mouse: 'By mouse', assisted: 'Assisted' },
  withMonsters: 'With monsters',
  withoutMonsters: 'Without monsters',
} as const;
