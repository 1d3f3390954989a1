export default {
  title: 'Mazewright',
  gettingNode:
    'The game needs Node.js 22.14, 23.6, 24 or newer, and this is {{version}}. Getting Node.js 24 into {{folder}}.',
  download: {
    starting: 'Downloading Electron.',
    progress: '{{megabytes}} MB so far.',
    tooSlow: 'not finished after {{minutes}} min',
  },
  usingBrowser: {
    notInstalled: 'Electron is not installed with this copy, so the game runs in a browser window.',
    notDownloaded:
      'Electron could not be downloaded ({{detail}}), so the game runs in a browser window. A later start tries again; `npx install-electron` does so now.',
    diedAtStart: 'Electron did not start ({{detail}}), so the game runs in a browser window.',
  },
  sandboxRemedy:
    'This system denies Electron its sandbox, as Ubuntu does from 24.04. Install the .deb that `npm run dist` builds, or run this once: {{command}}',
  noSandbox: {
    asRoot:
      'Chromium has no sandbox for the root user, so the game runs without it. Start it as an ordinary user to keep the sandbox.',
    question: 'Start Mazewright without its sandbox?',
    detail:
      'The sandbox keeps a harmful file away from the rest of your computer. It was turned off for this start: the AppImage does that where the system denies user namespaces, as Ubuntu does from 24.04. Install the .deb package to keep the sandbox.',
    start: 'Start without the sandbox',
  },
  exitStatus: 'exit status {{status}}',
  openAddress: 'No browser could be opened. Open the address above in one; Ctrl+C stops the game.',
  refused: 'Open Mazewright at the full address that it printed when it started.',
  maybeUnsaved:
    'Some changes may not be saved. Answer in the game’s window, or press Ctrl+C again to quit without them.',
  notFound: 'There is no such file.',
  startFailed: 'Mazewright could not start',
  failed: 'Mazewright has to close',
  pageGone: 'The window stopped working ({{reason}}).',
  mazeFiles: 'Mazes',
  allFiles: 'All files',
  replaceQuestion: '{{name}} exists already. Replace it?',
  replace: 'Replace',
} as const;
