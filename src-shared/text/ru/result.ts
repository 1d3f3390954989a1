export default {
  title: 'Итог',
  won: 'Вы выбрались!',
  dead: 'Вы погибли',
  killedBy: {
    monster: 'Монстр отнял остатки здоровья.',
    patrol: 'Страж отнял остатки здоровья.',
    seenTrap: 'Ловушка отняла остаток здоровья.',
    trap: 'Скрытая ловушка отняла остатки здоровья.',
  },
  parThroughWalls: 'Минимум сквозь стены',
  par: 'Минимум',
  parMeaning: 'Наименьшее число шагов, чтобы дойти живым',
  control: { unaided: 'Клавиши или мышь', manual: 'Клавишами', mouse: 'Мышью', assisted: 'С помощью' },
  withMonsters: 'С монстрами',
  withoutMonsters: 'Без монстров',
};
