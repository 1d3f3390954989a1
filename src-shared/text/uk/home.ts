export default {
  title: 'Головна',
  play: 'Грати',
  make: 'Створити',
  print: 'Друкувати',
  learn: 'Вивчати',
};
