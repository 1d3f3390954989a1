export default {
  deleted: 'Удалено: «{{name}}».',
  earlier: 'Удалено раньше: {{more}}',
};
