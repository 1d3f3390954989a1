export default {
  title: 'Players',
  about: 'Each player has their own saved games, ghosts and record of assistance.',
  chip: 'Playing: {{name}}',
  thisIsMe: 'This is me',
  newName: 'A new player',
  add: 'Add',
  name: 'The player’s name',
  playing: 'Playing',
  choose: 'Choose',
  remove: 'Remove',
  nowPlaying: '{{name}} is playing.',
  sameMaze: 'Take a turn at the last maze',
} as const;
