export default {
  name: 'Лабиринт дня {{date}}',
  table: 'Лабиринт дня',
  day: 'День',
};
