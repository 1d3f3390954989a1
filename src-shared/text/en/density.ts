export default {
  none: 'None',
  few: 'Few',
  many: 'Many',
  levelNote: { few: 'few monsters', many: 'many monsters' },
} as const;
