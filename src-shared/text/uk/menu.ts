export default {
  file: 'Файл',
  play: 'Грати',
  game: 'Гра',
  view: 'Вигляд',
  help: 'Довідка',
  levels: 'Рівні',
};
