export default {
  recent: {
    none: 'No files have been opened or saved yet.',
    inBrowser: 'A browser does not tell where its files are, so only those opened from the command line are listed.',
  },
  about: {
    title: 'About Mazewright',
    summary: 'Watch a maze being carved, then cross it alive.',
    version: 'Version {{version}}',
    licence:
      '© The Mazewright authors. Free software under the MIT licence. The libraries, the Inter font and Microsoft’s Fluent Emoji are credited in THIRD-PARTY-NOTICES.txt, which comes with the game.',
    translations: 'The Ukrainian and Russian translations were made by a language model.',
    log: 'Errors are logged in {{path}}',
  },
  zoom: {
    larger: 'Larger interface',
    smaller: 'Smaller interface',
    usual: 'Usual interface size',
  },
  /** By Electron's names for the menu items that the system works itself. */
  role: {
    about: 'About Mazewright',
    services: 'Services',
    hide: 'Hide Mazewright',
    hideOthers: 'Hide others',
    unhide: 'Show all',
    quit: 'Quit Mazewright',
    editMenu: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    togglefullscreen: 'Full screen',
    windowMenu: 'Window',
    minimize: 'Minimise',
    zoom: 'Zoom',
    close: 'Close window',
    front: 'Bring all to front',
  },
  keepsCrashing: 'The window keeps crashing ({{reason}}). Your last save is kept.',
} as const;
