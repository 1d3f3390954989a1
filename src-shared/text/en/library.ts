export const libraryErrors = {
  badValue: '{{name}} must be {{wanted}}, not {{value}}.',
  unknownOption: 'There is no option "{{name}}". Choose from: {{known}}.',
  size: 'Give a width and a height, a radius for a round maze, or a level.',
  conflict: '"{{name}}" cannot be combined with "{{other}}".',
  needsNode: 'Reading a maze needs Node. A browser can generate, solve, analyse, play and write.',
  wanted: {
    whole: 'a whole number from {{min}} to {{max}}',
    number: 'a number',
    string: 'a string',
    boolean: 'true or false',
    object: 'an object',
    choice: 'one of {{known}}',
    seed: 'a string or a whole number',
    maze: 'a maze from generate() or read()',
    cell: 'a cell of this maze',
    file: 'a string or bytes',
  },
} as const;
