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
  expedition: 'Десять ярусов в темноте и одна жизнь',
  byCode: 'Ввести код',
};
