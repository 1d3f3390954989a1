export default {
  saved: 'Saved as {{name}}.',
  closed: 'Mazewright has closed. You can close this window.',
  noRecipe: 'This maze came from a file, so there is no record of how it was made.',
  noWayThere: 'There is no way to that cell without passing a wall.',
  monsterAhead: 'Stopped: there is now a monster on the way.',
  newDanger: 'Something dangerous has come into view.',
  cracksAhead: 'The cracks point to a trap ahead. Click that cell itself to risk it.',
  wouldKill: 'Stopped: the next step would kill you. You have {{health}} health.',
  noRoute: 'There is no route from here to the exit.',
  noSurvivableRoute: 'No route to the exit can be survived on {{health}} health.',
  approximate: 'This route is survivable, but the maze is too large to prove that it is the shortest.',
  wallTooDear: 'That wall costs {{price}} and you have {{health}} health. You cannot pay with your last point.',
} as const;
