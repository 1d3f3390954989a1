export default {
  name: 'Лабіринт дня {{date}}',
  table: 'Лабіринт дня',
  day: 'День',
};
