export default {
  title: 'Медали',
  direct: 'Прямо к цели',
  healthy: 'В добром здравии',
  noWalls: 'Стены целы',
  earned: 'Получена',
  missed: 'Не получена',
  roundTheWalls: 'Кратчайший путь в обход стен — {{steps}}. Медаль допускает на десятую часть больше.',
  goals: { direct: 'Шаги ≤ {{steps}}', healthy: 'Здоровье ≥ {{health}}', noWalls: 'Без стен' },
  needs: {
    direct_one: 'Не больше {{count}} шага',
    direct_few: 'Не больше {{count}} шагов',
    direct_many: 'Не больше {{count}} шагов',
    direct_other: 'Не больше {{count}} шага',
    healthy: 'Здоровье от {{health}}',
    noWalls: 'Ни одного прохода сквозь стену',
  },
};
