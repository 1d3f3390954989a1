export default {
  title: 'Результат',
  won: 'Ви вибралися!',
  dead: 'Ви загинули',
  parThroughWalls: 'Мінімум крізь стіни',
  par: 'Мінімум',
  parMeaning: 'Найменше кроків, щоб дійти живим',
  control: { unaided: 'Клавіші чи миша', manual: 'Клавішами', mouse: 'Мишею', assisted: 'З допомогою' },
  withMonsters: 'З монстрами',
  withoutMonsters: 'Без монстрів',
};
