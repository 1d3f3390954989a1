export default {
  cannotSave: {
    full: 'The disk is full. The game goes on, but it cannot save.',
    readOnly: 'The data folder "{{folder}}" cannot be written to. The game goes on, but it cannot save.',
    busy: 'Another program has locked the saved games. The game goes on, but it cannot save for now.',
    damaged: 'The saved data is damaged. The game goes on, but it cannot save until you start it again.',
    newer:
      'The saved data in "{{folder}}" comes from a newer Mazewright and is left as it is. The game goes on, but it cannot save.',
    other: 'Writing to "{{folder}}" failed ({{detail}}). The game goes on, but it cannot save.',
  },
  setAside: 'The saved data was damaged, so the game starts without it. The damaged file is kept in "{{folder}}".',
  unreadable: 'The saved data cannot be read ({{detail}}). Starting the game again will check it.',
  damagedRecord: 'That saved entry is damaged.',
  gone: 'That entry is no longer stored.',
  outOfStep: 'This game was changed or deleted in another window.',
  draftBeside: 'Another window has a different draft. Both are kept: the other one is in My mazes.',
  tooLong: 'That text is too long: it may have {{limit}} characters at most.',
  refused:
    'A value is out of range or of the wrong kind, so nothing was done. The file faults.log in the data folder names it.',
  notWon: 'Only a game that was won can be ranked.',
  otherRules: 'That run was played under the rules of another version, so it cannot be replayed.',
  noRoomForInput: 'A maze from standard input needs a folder that can be written to. Name its file instead.',
  badBackup: 'That backup is damaged, or comes from a newer Mazewright. Nothing was changed.',
  nameTaken: 'There is already a player called “{{name}}”. Rename one of the two first.',
  namelessTaken: 'There is already a player without a name. Name one of the two first.',
  lastPlayer: 'The only player cannot be removed.',
  notNow: 'That cannot be done until saving works again. Nothing was changed.',
  noBackup: 'There is no backup to restore.',
} as const;
