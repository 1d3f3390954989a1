export default {
  title: 'Share',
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
  page: {
    heading: 'For someone without the game',
    save: 'Send as a page',
    withResult: 'With my result to beat: {{result}}',
    noResult: 'Win it first, and the page can carry your result to beat.',
    noPar: 'The page will show no par: the search could not prove one.',
  },
  asFile: 'No code can make this maze again, and it is too large for a message. Share it as a file.',
} as const;
