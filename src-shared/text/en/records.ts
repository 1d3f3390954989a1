export default {
  more: 'Show more',
  name: 'Name',
  delete: 'Delete',
  undo: 'Undo',
} as const;
