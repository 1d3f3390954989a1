export default {
  title: 'Повтор',
  by: 'Повтор: {{player}}',
  watch: 'Смотреть повтор',
};
