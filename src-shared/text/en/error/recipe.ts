export default {
  unknownGenerator: 'There is no generator "{{id}}". Choose from: {{known}}.',
  unknownSolver: 'There is no solver "{{id}}". Choose from: {{known}}.',
  unknownOption: 'The generator "{{generator}}" has no option "{{id}}". Its options: {{known}}.',
  noOptions: 'The generator "{{generator}}" takes no options, but "{{id}}" was given.',
  badNumber: 'The option "{{id}}" must be a whole number from {{min}} to {{max}}, not "{{value}}".',
  badChoice: 'The option "{{id}}" must be one of {{known}}, not "{{value}}".',
  badSeed: 'A seed must have 1 to {{limit}} characters.',
  badLoops: 'The share of loops must be a whole number from 0 to 100, not "{{value}}".',
  badExit: 'The exit must be one of {{known}}, not "{{value}}".',
  badHazards: 'Monsters and traps must be counted in whole numbers, and weak walls in a percentage from 0 to 100.',
  badDate: '"{{date}}" is not a date. Write it as YYYY-MM-DD, as in 2027-01-31.',
  tooManyCells: 'The generator "{{generator}}" cannot make {{width}} × {{height}}: its limit is {{limit}} cells.',
  unknownOutline: 'There is no outline "{{id}}". Choose from: {{known}}.',
  needsRectangle: 'The generator "{{generator}}" cannot follow an outline. These can: {{known}}.',
  noPicture: 'This maze takes its outline from a picture, but none was given.',
  badWord: 'A text for an outline has 1 to {{limit}} letters.',
  noLetter: 'There is no shape for “{{letter}}”. Latin and Cyrillic letters, digits and common punctuation have one.',
  emptyOutline:
    'At {{width}} × {{height}}, the outline "{{mask}}" has fewer than {{limit}} cells. Choose a larger size.',
  emptyPicture:
    'At {{width}} × {{height}}, the picture leaves fewer than {{limit}} cells for the maze. ' +
    'Choose a larger size, or a picture with a bold dark or opaque figure.',
} as const;
