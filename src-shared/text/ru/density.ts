export default {
  none: 'Нет',
  few: 'Мало',
  many: 'Много',
  levelNote: { few: 'мало монстров', many: 'много монстров' },
};
