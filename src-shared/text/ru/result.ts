export default {
  title: 'Итог',
  won: 'Вы выбрались!',
  dead: 'Вы погибли',
  parThroughWalls: 'Минимум сквозь стены',
  par: 'Минимум',
  parMeaning: 'Наименьшее число шагов, чтобы дойти живым',
  control: { unaided: 'Клавиши или мышь', manual: 'Клавишами', mouse: 'Мышью', assisted: 'С помощью' },
  withMonsters: 'С монстрами',
  withoutMonsters: 'Без монстров',
};
