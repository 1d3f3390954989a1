export default {
  title: 'Повтор',
  by: 'Повтор: {{player}}',
  watch: 'Дивитися повтор',
};
