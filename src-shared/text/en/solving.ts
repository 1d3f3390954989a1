export default {
  gaveUp: 'The solver {{solver}} gave up, though there is a route from {{from}} to {{to}}. Try --solver bfs.',
} as const;
