export default {
  campaign: {
    title: 'Головоломки',
  },
  endless: 'Без кінця',
  grades: {
    easy: 'Легкі',
    medium: 'Середні',
    hard: 'Важкі',
  },
  outOf: '{{some}} / {{all}}',
  solved: 'Готово: {{solved}}',
  levels: 'Рівні',
  byCode: 'Ввести код',
};
