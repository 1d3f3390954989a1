export default {
  retrying: 'It keeps trying.',
  notYet: 'Not saved yet',
  winWaits: 'This win is not saved yet. It will be ranked once it is.',
  quitLoses: 'What has not been saved will be lost.',
  quitAnyway: 'Quit anyway',
} as const;
