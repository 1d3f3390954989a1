export default {
  title: 'Replay',
  by: 'Replay: {{player}}',
  watch: 'Watch the replay',
} as const;
