export default {
  generating: 'Будуємо лабіринт {{size}}',
  puzzling: 'Шукаємо гарну головоломку',
  opening: 'Відкриваємо лабіринт',
  solving: 'Шукаємо маршрут',
  running: 'Працює: {{name}}',
  analysing: 'Вимірюємо лабіринт',
  recording: 'Будуємо лабіринт знову',
  exporting: 'Експортуємо',
  printing: 'Створюємо збірку',
  routing: 'Шукаємо дорогу',
};
