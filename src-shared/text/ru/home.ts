export default {
  title: 'Главная',
  play: 'Играть',
  make: 'Создать',
  print: 'Печатать',
  learn: 'Изучать',
};
