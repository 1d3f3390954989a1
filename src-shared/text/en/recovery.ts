export default {
  title: 'Your saved games were damaged',
  offer: 'There is a backup from {{date}}.',
  restore: 'Restore the backup',
  decline: 'Start afresh',
} as const;
