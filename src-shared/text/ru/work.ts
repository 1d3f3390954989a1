export default {
  generating: 'Строим лабиринт {{size}}',
  puzzling: 'Ищем хорошую головоломку',
  opening: 'Открываем лабиринт',
  solving: 'Ищем маршрут',
  running: 'Работает: {{name}}',
  analysing: 'Измеряем лабиринт',
  recording: 'Строим лабиринт заново',
  exporting: 'Экспортируем',
  printing: 'Создаём сборник',
  routing: 'Ищем дорогу',
};
