import type { Services } from '#renderer/shell/services';
import type { Expedition } from '#shared/expedition/expedition';
import type { DescentGame } from './descent-game';
import { FloorPlay } from './floor-play';

export const INSTRUCTIONS = ['key', 'cracks', 'door'] as const;
/** How many moves the instruction on cracks stays for. */
const CRACKS_INSTRUCTION_MOVES = 10;

/** One floor of an expedition, with its instructions. */
export class ExpeditionPlay extends FloorPlay<Expedition> {
  private firstSawCracks: number | undefined;

  constructor(services: Services, descentGame: DescentGame<Expedition>) {
    super(services, descentGame);
    const noteCracks = (): void => {
      if (this.run.cracks.length > 0) this.firstSawCracks ??= this.run.steps;
    };
    noteCracks();
    this.game.listen({ stepped: noteCracks });
  }

  /** What a newcomer most needs to know just now. */
  get instruction(): (typeof INSTRUCTIONS)[number] {
    const { run, firstSawCracks } = this;
    const areNew = firstSawCracks !== undefined && run.steps < firstSawCracks + CRACKS_INSTRUCTION_MOVES;
    if (areNew || run.showsCracks(run.cell)) return 'cracks';
    return run.position.keys > 0 ? 'door' : 'key';
  }

  below(): ExpeditionPlay {
    return new ExpeditionPlay(this.services, this.descentGame);
  }
}
