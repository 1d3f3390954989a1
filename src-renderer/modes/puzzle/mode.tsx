import { Map as MapIcon } from 'lucide-preact';
import { gameOf, type Setup } from '#renderer/activities/play/setup';
import { command } from '#renderer/navigation/commands';
import { activityView, type PageMode } from '#renderer/panels/page-mode';
import { MenuItem } from '#renderer/widgets/dropdown.tsx';
import { Stars } from '#renderer/widgets/stars.tsx';
import { isDay } from '#shared/game/daily';
import { codeOfPuzzle, puzzleInText, sourceOf, starsFor } from '#shared/game/puzzles';
import { type PuzzleTerms, shareOfPuzzle } from '#shared/modes/puzzle/mode';
import { t } from '#shared/text/translate';
import { PuzzleCard, PuzzleTotals } from './cards';
import { FirstCard } from './first-card';
import { MapDialog } from './map-dialog';
import { PuzzlePanels, PuzzleToolbar, PuzzleVitals } from './puzzle-panels';
import { PuzzlePlay } from './puzzle-play';
import { puzzleAfter, puzzleRequest } from './requests';
import './puzzle.css';

export const PAGE_PUZZLE: PageMode<Setup<PuzzleTerms>> = {
  id: 'puzzle',
  sharesMaze: true,
  play: (services, setup, { saved }) => new PuzzlePlay(services, setup, gameOf(setup, saved)),
  nextAfter(services, { id }) {
    const next = puzzleAfter(services, id);
    return () => puzzleRequest(services, next);
  },
  codeOf: ({ id }) => codeOfPuzzle(id),
  gameIdIn(text, isTyped) {
    const bare = text.trim().toLowerCase();
    return isTyped && sourceOf(bare) ? bare : puzzleInText(text);
  },
  request: puzzleRequest,
  commands: [command('puzzles', 'modes', { icon: MapIcon, run: ({ panels }) => panels.open('puzzle.map') })],
  views: [activityView(PuzzlePlay, { Panels: PuzzlePanels })],
  dialogs: { 'puzzle.map': () => <MapDialog />, 'puzzle.endless': () => <MapDialog opensAt="endless" /> },
  Vitals: PuzzleVitals,
  Toolbar: PuzzleToolbar,
  Card: PuzzleCard,
  MenuItems: () => <MenuItem id="puzzles" />,
  Totals: PuzzleTotals,
  Invitation: FirstCard,
  async bestWin({ client }, { terms, rules }, player) {
    const { puzzles } = await client.call('progress.get', { player, rules, monsters: true });
    const best = puzzles.find(({ puzzle }) => puzzle === terms.id);
    return best ? { steps: best.moves, hadHelp: best.stars < starsFor(best.moves, best.par, false) } : null;
  },
  dayOf: ({ id }) => (isDay(id) ? id : undefined),
  daily({ puzzles }, day) {
    const result = puzzles.find(({ puzzle }) => puzzle === day);
    const stars = result?.stars ?? 0;
    return {
      title: t('dailies.puzzle'),
      playLabel: t('dailies.playPuzzle'),
      summary: result && <Stars stars={stars} size={11} />,
      details: <Stars stars={stars} size={18} />,
      result: result && { shareText: shareOfPuzzle(result), below: <Stars stars={stars} size={11} /> },
    };
  },
};
