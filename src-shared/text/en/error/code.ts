export default {
  empty: 'The share code is empty.',
  badCharacter: 'A share code cannot contain "{{character}}". Check it for a typing error.',
  mistyped: 'That share code is not valid. Check it for a wrong, missing or swapped character.',
  newer: 'That share code is mistyped, or comes from a newer Mazewright.',
  otherVersion:
    'That share code needs version {{version}} of the generator "{{generator}}", but this Mazewright has ' +
    'version {{current}}. Ask for the maze as a file.',
  picture: 'A maze with the outline of a picture has no share code. Share it as a file.',
} as const;
