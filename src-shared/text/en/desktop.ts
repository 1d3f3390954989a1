export const desktop = {
  recent: {
    title: 'Recent files',
    none: 'No files have been opened or saved yet.',
    inBrowser: 'A browser does not tell where its files are, so only those opened from the command line are listed.',
  },
  about: {
    title: 'About Mazewright',
    summary: 'Watch a maze being carved, then cross it alive.',
    version: 'Version {{version}}',
    licence:
      '© The Mazewright authors. Free software under the MIT licence. The libraries and the Inter font are credited in THIRD-PARTY-NOTICES.txt, which comes with the game.',
    translations: 'The Ukrainian and Russian translations were made by a language model.',
    log: 'Faults are written to {{path}}',
  },
  keepsCrashing: 'The window keeps stopping ({{reason}}). Your last save is kept.',
} as const;
