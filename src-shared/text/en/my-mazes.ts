export default {
  title: 'My mazes',
  tabs: {
    continue: 'Unfinished',
    library: 'Library',
    drafts: 'Drafts',
    books: 'Books',
    recent: 'Recent files',
    bin: 'Bin',
  },
  chooseGame: 'Choose a game',
  noBooks: 'No book is kept yet. A puzzle book is kept here as soon as you change or save it.',
  openBook: 'Open',
  noDrafts: 'No draft is waiting. A maze that you draw stays here until you save or keep it.',
} as const;
