export default {
  title: 'Медалі',
  direct: 'Просто до мети',
  healthy: 'Живий-здоровий',
  noWalls: 'Стіни цілі',
  earned: 'Здобуто',
  missed: 'Не здобуто',
  roundTheWalls: 'Найкоротший шлях в обхід стін — {{steps}}. Медаль дозволяє на десяту частину більше.',
  goals: { direct: 'Кроки ≤ {{steps}}', healthy: 'Здоров’я ≥ {{health}}', noWalls: 'Без стін' },
  needs: {
    direct_one: 'Щонайбільше {{count}} крок',
    direct_few: 'Щонайбільше {{count}} кроки',
    direct_many: 'Щонайбільше {{count}} кроків',
    direct_other: 'Щонайбільше {{count}} кроку',
    healthy: 'Здоров’я від {{health}}',
    noWalls: 'Жодного проходу крізь стіну',
  },
};
