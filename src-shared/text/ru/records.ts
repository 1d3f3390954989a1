export default {
  more: 'Показать ещё',
  name: 'Название',
  delete: 'Удалить',
  undo: 'Вернуть',
};
