export default {
  notFound: 'There is no program "{{command}}". Give the program and each argument as separate words after --.',
  notRunnable: '"{{command}}" may not be run. Put its interpreter first, as in: -- python3 solver.py',
  notStarted: '"{{command}}" could not be started ({{code}}).',
  grid: 'A mouse needs one floor of plain squares, and this maze has a {{kind}} grid.',
  floors: 'A mouse needs one floor of plain squares, and this maze has {{floors}} floors.',
  weave: 'A mouse needs one floor of plain squares, and this maze is a weave, with crossings.',
  solidCentre:
    '--contest puts the goal in the centre, which is solid in this maze. Leave out --contest to use its own ends.',
  solidCorner:
    '--contest starts at the bottom left, which is solid in this maze. Leave out --contest to use its own ends.',
  tooBigToWatch: 'The game shows at most {{limit}} cells a side. Leave out --watch.',
  noRoom: 'The run cannot be handed to the game, since no folder can be written to. Name one with --data-dir.',
} as const;
