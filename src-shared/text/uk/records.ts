export default {
  more: 'Показати ще',
  name: 'Назва',
  delete: 'Видалити',
  undo: 'Повернути',
};
