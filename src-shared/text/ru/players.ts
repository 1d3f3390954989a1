export default {
  title: 'Игроки',
  about: 'У каждого игрока свои сохранённые игры, призраки и отметки о помощи.',
  chip: 'Играет: {{name}}',
  thisIsMe: 'Это я',
  newName: 'Новый игрок',
  add: 'Добавить',
  name: 'Имя игрока',
  playing: 'Играет',
  choose: 'Выбрать',
  remove: 'Удалить',
  nowPlaying: 'Играет {{name}}.',
  sameMaze: 'Сыграть в прошлый лабиринт',
};
