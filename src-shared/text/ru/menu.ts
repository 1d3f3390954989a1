export default {
  file: 'Файл',
  play: 'Играть',
  game: 'Игра',
  view: 'Вид',
  help: 'Справка',
  levels: 'Уровни',
};
