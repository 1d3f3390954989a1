export default {
  gaveUp: 'Алгоритм {{solver}} здався, хоча маршрут від {{from}} до {{to}} існує. Спробуйте --solver bfs.',
};
