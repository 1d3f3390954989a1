export default {
  title: 'Share codes',
  enter: 'A code that you were given',
  copy: 'Copy',
  copied: 'The code is copied.',
  about: 'This code makes the same maze, hazards and all, on any machine. Its seed is {{seed}}.',
  aboutWhole: 'This text is the whole maze. Send it in a message, to be pasted anywhere in the game.',
  unwinnable: {
    both: 'This maze cannot be won.',
    classic: 'This maze cannot be won under the Classic rules: every way leads through a wall.',
    adventure: 'This maze cannot be won under the Adventure rules: no way can be survived.',
  },
  asFile: 'No code can make this maze again, and it is too large for a message. Share it as a file.',
} as const;
