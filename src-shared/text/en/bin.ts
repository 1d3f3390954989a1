export default {
  deleted: '“{{name}}” is deleted.',
  earlier: 'Deleted earlier: {{more}}',
  empty: 'The bin is empty. A game or maze that you delete can be restored here for {{days}} days.',
  game: 'A game, deleted {{when}}',
  maze: 'From the library, deleted {{when}}',
  restored: '“{{name}}” is restored.',
} as const;
