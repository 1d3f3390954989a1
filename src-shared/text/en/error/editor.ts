export default {
  tooLarge: 'A maze of {{width}} × {{height}} is too large for the editor: its limit is {{limit}} cells a side.',
  noRoom: 'That would leave no room for a start and an exit.',
  noLetters: 'Type a letter or a digit to spell.',
  shortCut: 'Crossings or stairs make a short cut past the drawn solution. Take them away, or lead it through them.',
  noRoomForText: 'Solid cells or crossings are in the way of the letters.',
} as const;
