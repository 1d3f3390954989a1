export default {
  play: 'Пуск',
  back: 'Шаг назад',
  forward: 'Шаг вперёд',
  position: 'Позиция',
  step: '{{step}} / {{total}}',
  speed: 'Скорость',
  gif: 'Сохранить как анимированный GIF',
  filming: 'Создание GIF',
  close: 'Вернуться к игре',
};
