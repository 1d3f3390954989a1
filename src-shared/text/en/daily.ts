export default {
  name: 'Daily {{date}}',
  table: 'Daily maze',
  day: 'Day',
} as const;
