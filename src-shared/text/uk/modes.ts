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
  expedition: 'Десять ярусів у темряві й одне життя',
  hunt: 'Сім ярусів сплячих мисливців і знаряддя проти них',
  byCode: 'Ввести код',
};
