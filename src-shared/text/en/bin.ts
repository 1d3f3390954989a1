export default {
  deleted: '“{{name}}” is deleted.',
  earlier: 'Deleted earlier: {{more}}',
  empty: 'The bin is empty. A game, maze or book that you delete can be restored here for {{days}} days.',
  game: 'A game, deleted {{when}}',
  maze: 'From the library, deleted {{when}}',
  book: 'A book, deleted {{when}}',
  restored: '“{{name}}” is restored.',
} as const;
