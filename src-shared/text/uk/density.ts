export default {
  none: 'Немає',
  few: 'Мало',
  many: 'Багато',
  levelNote: { few: 'мало монстрів', many: 'багато монстрів' },
};
