export default {
  weakWall: 'Слабка стіна',
  strongWall: 'Міцна стіна',
  wallAndTrap: 'Стіна й пастка',
  wallAndMonster: 'Стіна й монстр',
  deadly: '{{what}}: смертельно!',
  far: 'Задалеко: зарахується як допомога',
  cracks: 'Довкола тріщини',
  whichWay: 'Куди: {{one}} чи {{other}}?',
  stairsUp: 'Вгору на поверх {{floor}}',
  stairsDown: 'Вниз на поверх {{floor}}',
  tooWeak: 'Замало здоров’я',
};
