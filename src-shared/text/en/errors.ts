import { fileErrors } from './file-errors';
import { hostErrors } from './host';
import { storeErrors } from './store-errors';
import { usageErrors } from './terminal';

export const errors = {
  unexpected: 'Something went wrong inside Mazewright: {{detail}}',
  cancelled: 'Cancelled.',
  badRequest: 'The request "{{channel}}" was refused: {{detail}}',
  outOfMemory: 'There is not enough memory for a maze of this size. Try a smaller one.',
  unreadableDrop: '"{{name}}" cannot be read. If it is a folder, choose a file inside it.',
  maze: {
    tooLarge: 'A maze of {{width}} × {{height}} is too large: the limit is {{limit}} cells a side.',
    tooSmall: 'A maze cannot be {{width}} × {{height}}: each side must be a whole number, at least {{limit}}.',
    damaged: 'The stored cells of this maze are damaged.',
    unknown: 'That maze is no longer open.',
    noExit: 'The maze has no exit.',
    startNotOnFloor: 'The start at {{x}},{{y}} is outside the maze or on a solid cell.',
    exitNotOnFloor: 'The exit at {{x}},{{y}} is outside the maze or on a solid cell.',
    hazardOn: {
      start: 'There is a monster or a trap on the start, at {{x}},{{y}}. Start and exits must be free of hazards.',
      exit: 'There is a monster or a trap on the exit at {{x}},{{y}}. Start and exits must be free of hazards.',
    },
  },
  recipe: {
    unknownGenerator: 'There is no generator "{{id}}". Choose from: {{known}}.',
    unknownSolver: 'There is no solver "{{id}}". Choose from: {{known}}.',
    unknownOption: 'The generator "{{generator}}" has no option "{{id}}". Its options: {{known}}.',
    noOptions: 'The generator "{{generator}}" takes no options, but "{{id}}" was given.',
    badNumber: 'The option "{{id}}" must be a whole number from {{min}} to {{max}}, not "{{value}}".',
    badChoice: 'The option "{{id}}" must be one of {{known}}, not "{{value}}".',
    badSeed: 'A seed must have 1 to {{limit}} characters.',
  },
  run: {
    impossible: 'The recorded run does not fit its maze.',
  },
  file: fileErrors,
  host: hostErrors,
  store: storeErrors,
  usage: usageErrors,
} as const;
