export default {
  title: 'My mazes',
  tabs: {
    continue: 'Unfinished',
    library: 'Library',
    drafts: 'Drafts',
    recent: 'Recent files',
    bin: 'Bin',
  },
  chooseGame: 'Choose a game',
  noDrafts: 'No draft is waiting. A maze that you draw stays here until you save or keep it.',
} as const;
