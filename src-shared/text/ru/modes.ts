export default {
  campaign: {
    title: 'Головоломки',
  },
  endless: 'Без конца',
  grades: {
    easy: 'Лёгкие',
    medium: 'Средние',
    hard: 'Трудные',
  },
  outOf: '{{some}} / {{all}}',
  solved: 'Решено: {{solved}}',
  levels: 'Уровни',
  byCode: 'Ввести код',
};
