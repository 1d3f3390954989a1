export default {
  weakWall: 'Слабая стена',
  strongWall: 'Прочная стена',
  wallAndTrap: 'Стена и ловушка',
  wallAndMonster: 'Стена и монстр',
  deadly: '{{what}}: смертельно!',
  far: 'Далеко: зачтётся как помощь',
  cracks: 'Кругом трещины',
  whichWay: 'Куда: {{one}} или {{other}}?',
  stairsUp: 'Вверх на этаж {{floor}}',
  stairsDown: 'Вниз на этаж {{floor}}',
  tooWeak: 'Мало здоровья',
};
