export default {
  title: 'Backups',
  about:
    'Restoring one brings back its games, library, scores, players and settings. What it replaces is kept as a backup too.',
  none: 'There is no backup yet. One is made a moment after anything is saved.',
  holds: 'Wins: {{wins}} · Games: {{games}} · Library: {{mazes}}',
  reason: {
    rolling: 'Made while you played',
    version: 'From before an update',
    'before-restore': 'From before a backup was restored',
    'before-damage': 'The last backup before the data was damaged',
  },
  restore: 'Restore',
  confirm: 'Go back to how things were on {{date}}?',
  goAhead: 'Restore it',
} as const;
