export default {
  deleted: '“{{name}}” is deleted.',
  earlier: 'Deleted earlier: {{more}}',
} as const;
