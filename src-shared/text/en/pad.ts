export default {
  found: 'Gamepad found. For its buttons, press Select and choose “{{help}}”.',
  unknown: 'This gamepad has no standard layout, so the game cannot use it.',
  inPlay: 'Gamepad: playing',
  inPanels: 'Gamepad: menus and cards',
  names:
    'The names are an Xbox pad’s: A is the bottom button, B the right, X the left and Y the top. Select and Start lie in the middle.',
  play: {
    walk: { name: 'D-pad, left stick', does: 'Walk; step through a replay' },
    pass: { name: 'LT + direction', does: 'Pass a wall' },
    dash: { name: 'RT + direction', does: 'Run to the next junction' },
    a: { name: 'A', does: 'Wait; take the stairs; play or pause a replay' },
    x: { name: 'X', does: 'Hint' },
    y: { name: 'Y', does: 'Home' },
    bumpers: { name: 'LB, RB', does: 'Undo, redo' },
    start: { name: 'Start', does: 'Pause' },
    select: { name: 'Select', does: 'Menu' },
    tilt: { name: 'Right stick', does: 'Up, down: zoom. Left, right: speed' },
    r3: { name: 'Press right stick', does: 'Whole maze' },
    l3: { name: 'Press left stick', does: 'To the buttons on screen, and back' },
  },
  panels: {
    move: { name: 'D-pad', does: 'Move the focus' },
    a: { name: 'A', does: 'Press. On a list or a number: change it with the D-pad, then A again' },
    b: { name: 'B', does: 'Back' },
    bumpers: { name: 'LB, RB', does: 'Previous or next value or tab' },
    tilt: { name: 'Right stick', does: 'Scroll' },
  },
} as const;
