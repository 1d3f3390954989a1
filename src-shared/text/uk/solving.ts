import type * as en from '../en/solving';
import type { Translation } from '../en/translation';

export const solving: Translation<typeof en.solving> = {
  gaveUp: 'Алгоритм {{solver}} здався, хоча маршрут від {{from}} до {{to}} існує. Спробуйте --solver bfs.',
};
