export default {
  file: 'File',
  play: 'Play',
  game: 'Game',
  view: 'View',
  help: 'Help',
  levels: 'Levels',
} as const;
