import type * as en from '../en/solving';
import type { Translation } from '../en/translation';

export const solving: Translation<typeof en.solving> = {
  gaveUp: 'Алгоритм {{solver}} сдался, хотя маршрут от {{from}} до {{to}} есть. Попробуйте --solver bfs.',
};
