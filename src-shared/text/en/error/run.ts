export default {
  impossible: 'The recorded run does not fit its maze.',
} as const;
