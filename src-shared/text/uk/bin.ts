export default {
  deleted: 'Видалено: «{{name}}».',
  earlier: 'Видалено раніше: {{more}}',
};
