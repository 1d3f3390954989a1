export default {
  title: 'Гравці',
  about: 'Кожен гравець має власні збережені ігри, привидів і позначки про допомогу.',
  chip: 'Грає: {{name}}',
  thisIsMe: 'Це я',
  newName: 'Новий гравець',
  add: 'Додати',
  name: 'Ім’я гравця',
  playing: 'Грає',
  choose: 'Вибрати',
  remove: 'Видалити',
  nowPlaying: 'Грає {{name}}.',
  sameMaze: 'Зіграти в попередній лабіринт',
};
