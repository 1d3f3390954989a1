export default {
  view: 'Вигляд',
  overview: 'Огляд',
  tables: 'Таблиці',
  expeditions: 'Експедиції',
  bests: 'Ваші рекорди',
  level: 'Рівень',
  fastest: 'Найшвидше',
  perfect: 'З усіма медалями',
  latest: 'Останні перемоги',
  none: 'Пройдіть рівень чи інший лабіринт, і він з’явиться тут.',
};
