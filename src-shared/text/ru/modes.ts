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
  hunt: 'Семь ярусов спящих охотников и орудия против них',
  byCode: 'Ввести код',
};
