export default {
  gaveUp: 'Алгоритм {{solver}} сдался, хотя маршрут от {{from}} до {{to}} есть. Попробуйте --solver bfs.',
};
