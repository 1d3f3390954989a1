export default {
  play: 'Відтворити',
  back: 'Крок назад',
  forward: 'Крок уперед',
  position: 'Позиція',
  step: '{{step}} / {{total}}',
  speed: 'Швидкість',
  gif: 'Зберегти як анімований GIF',
  filming: 'Створення GIF',
  close: 'Назад до гри',
};
