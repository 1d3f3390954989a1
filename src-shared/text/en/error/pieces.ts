export default {
  health: '"health" must be a whole number from 1 to 100, and is {{health}}.',
  tooMany: '"{{field}}" has {{found}} entries, and at most {{limit}} are allowed.',
  notOnFloor: '"{{field}}" names {{x}},{{y}}, which is not a floor cell.',
  onEnd: '"{{field}}" names {{x}},{{y}}, which is the start or an exit. Those cells must be empty.',
  crowded:
    '"{{field}}" names {{x}},{{y}}, which holds something already. A cell holds one piece at most, or a plate with a hunter or a boulder on it.',
  pathLength: 'The path of patrol {{number}} must have from 2 to {{limit}} cells.',
  pathBroken: 'The path of patrol {{number}} is broken at {{x}},{{y}}: no passage leads there from the cell before.',
  sideLength: 'Entry {{number}} of "{{field}}" must be a pair of cells.',
  sideBroken: 'Entry {{number}} of "{{field}}" names {{x}},{{y}}, which no passage joins to the other cell.',
  sideTwice: '"{{field}}" names the same side of {{x}},{{y}} twice.',
  onPatrolPath: '"{{field}}" names {{x}},{{y}}, which is in the way of a patrol.',
  needPlainSquares: '"{{field}}" needs one floor of plain squares.',
} as const;
