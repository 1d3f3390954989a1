export default {
  badCount: 'A book holds {{min}} to {{max}} mazes, not {{value}}.',
  badPaper: 'The paper must be one of {{known}}, not "{{value}}".',
  badPerPage: 'The number of mazes on a page must be one of {{known}}, not {{value}}.',
  badWidth: 'A maze in a book must be {{min}} to {{max}} cells wide, not {{value}}.',
  shrinking: 'The last maze ({{lastWidth}} cells wide) cannot be narrower than the first ({{firstWidth}}).',
  tooFine:
    'With {{perPage}} on a page, a maze {{value}} cells wide is too fine for a pencil. Choose at most {{limit}}, or fewer on a page.',
  tooManyFloors:
    'With {{perPage}} on a page, there is no room for {{floors}} floors. Choose fewer floors, or fewer on a page.',
  longTitle: 'The title can have at most {{limit}} characters.',
  missingCharacters:
    'The font has Latin, Cyrillic and Greek letters, but lacks these characters of the title: {{characters}}',
  tooThin:
    'A bound book needs at least {{limit}} pages, and this one would have {{pages}}. Raise the number of mazes to {{mazes}} or more, or put fewer on a page.',
  longAuthor: 'The author’s name can have at most {{limit}} characters.',
  missingInAuthor:
    'The font has Latin, Cyrillic and Greek letters, but lacks these characters of the author’s name: {{characters}}',
  coverUnbound: 'Only a bound book has a cover. Add --bound.',
  noCover: '{{flag}} applies to the cover. Add --cover FILE.',
  sameFile: 'The cover and the pages need a file each.',
  authorUnbound: 'The author is named on the title page, which only a book with --bound has.',
  notWithPuzzles: 'Health puzzles have their own sizes and no pictures, so --puzzles does not go with {{flags}}.',
  noPuzzles: 'A book of health puzzles needs at least one of them.',
  noEntries: 'Every maze has been removed from this book.',
  unsettledFile:
    '"{{name}}" needs a choice before it can be read. Open it in the game first, and then use the maze in play.',
  badPicture: '"{{name}}" cannot be read as a picture. It must be a PNG or a JPEG.',
  muchArt: 'A book takes at most {{limit}} pictures of your own, not {{count}}.',
  badArt: '"{{name}}": {{reason}}',
  blankArt: '"{{name}}" is blank. Leave it out, or use a bold figure on a plain background.',
  noArt: 'The folder "{{name}}" holds no pictures. Their names must end in one of {{known}}.',
  artIsFile: '"{{name}}" is a file. Give the folder that holds your pictures.',
  manyIncluded: 'A book can include at most {{limit}} mazes of your own.',
  included: 'Included maze {{which}}: {{reason}}',
  ownTooFine:
    'At {{width}} × {{height}}, its cells would be too small on the page. Choose larger paper, or fewer on a page.',
  longWord: 'The word "{{word}}" is too long for the page. Choose a shorter one, wider paper, or fewer on a page.',
  tooFewMazes:
    'There are not enough different mazes of {{width}} × {{height}}. Choose fewer or wider mazes, or another generator.',
} as const;
