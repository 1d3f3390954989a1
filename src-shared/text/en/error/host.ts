export default {
  lost: 'The connection to Mazewright is lost. Start the game again.',
  tooLarge: 'That is too large for the game to open.',
  busy: 'Mazewright has too much to do at once. Try again in a moment.',
  foreignSender: 'The request did not come from the game’s own window.',
  oldNode:
    'The game needs Node.js 22.14, 23.6, 24 or newer, and this is {{version}}. Getting a newer one failed, so please install it yourself. The other commands work as they are.',
  portBusy: 'Port {{port}} is in use. Choose another with --port, or leave it out to get a free one.',
  portRefused: 'Port {{port}} cannot be used: {{detail}}',
} as const;
