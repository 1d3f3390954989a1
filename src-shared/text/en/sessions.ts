export default {
  empty: 'No game is in progress. Every game saves itself from its first step, and waits here until it ends.',
  health: '{{health}} health',
  draft: 'Draft',
  inPlay: 'The current game',
} as const;
