export default {
  tooLong:
    'This maze would take more than {{limit}} characters, which is too long for a message. Send it as a .maze file.',
  damaged: 'The maze in that text is cut short or damaged. Copy all of it, from MAZE[ to ].',
} as const;
