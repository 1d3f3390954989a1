import { Backpack, Check, Lock, LockOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { isPadInUse } from '#renderer/input/pad/pad-controls';
import { CommandButton } from '#renderer/widgets/button.tsx';
import { killerOf } from '#renderer/widgets/describe';
import { Dropdown } from '#renderer/widgets/dropdown.tsx';
import { Instruction } from '#renderer/widgets/instruction.tsx';
import { KITS, type Kit } from '#shared/hunt/kits';
import { SITUATIONS } from '#shared/hunt/plan';
import { TOOLS, type Tool } from '#shared/hunt/tools';
import { HUNTER } from '#shared/pieces/hunter';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { adviceAfter } from '../expedition/advice';
import { CampCard } from '../expedition/camp';
import { Emblem } from '../expedition/emblem';
import { ExpeditionEnding } from '../expedition/ending';
import type { HuntPlay } from './hunt-play';

type OnHunt = { activity: HuntPlay };

export function HuntPanels({ activity: play }: OnHunt): VNode {
  const { status, isInCamp, depth } = play.descent;
  if (status !== 'playing') return <HuntEnding play={play} />;
  if (!isInCamp) return <HuntInstruction play={play} />;
  return (
    <CampCard play={play} showsCounts>
      <p class="situation" data-testid="situation">
        <strong>{t(`hunt.situations.${SITUATIONS[depth]}.name`)}.</strong>{' '}
        {t(`hunt.situations.${SITUATIONS[depth]}.about`)}
      </p>
    </CampCard>
  );
}

/** Says how to use the tool in hand, or how to answer a hunter, or else what this floor is about. */
function HuntInstruction({ play }: { play: HuntPlay }): VNode {
  const { depth, run } = play.descent;
  const howToUse = (tool: Tool): string =>
    `${titleOf(tool)}. ${summaryOf(tool)} ${t(`hunt.${tool.actsAllRound ? 'use' : 'aim'}.${isPadInUse() ? 'pad' : 'keys'}`)}`;
  const about = t(`hunt.situations.${SITUATIONS[depth - 1]}.instruction`);
  const [answer, door] = [
    t('hunt.instructions.awake'),
    t(run.floor.isLair ? 'hunt.instructions.lair' : 'hunt.instructions.door'),
  ];
  const tool = play.aiming.value?.tool;
  const isChased = run.hunters.some(({ mood }) => mood === 'woken' || mood === 'hunting');
  const hasKey = run.position.keys > 0 && (depth === 1 || run.floor.isLair);
  const shown = tool ? howToUse(tool) : isChased && depth <= 4 ? answer : hasKey ? door : about;
  return <Instruction texts={[about, answer, door, ...TOOLS.map(howToUse)]} shown={shown} />;
}

function HuntEnding({ play }: { play: HuntPlay }): VNode {
  const { descent } = play;
  const had = play.unlocked.value;
  const gained = descent.earned.filter((id) => had && !had.includes(id));
  const locked = KITS.find(({ id }) => had && !had.includes(id) && !gained.includes(id));
  const nameOf = (id: Kit['id']): string => t(`hunt.kits.${id}.name`);
  const advice = (): string => {
    if (gained.length > 0) return t('hunt.advice.newKit', { kit: nameOf(gained[0]) });
    if (descent.status === 'won' && locked)
      return t('hunt.advice.deed', { deed: t(`hunt.kits.${locked.id}.deed`), kit: nameOf(locked.id) });
    if (killerOf(descent.run) !== HUNTER) return adviceAfter(descent);
    return t(TOOLS.some((tool) => descent.countOf(tool) > 0) ? 'hunt.advice.tools' : 'hunt.advice.wall');
  };
  return (
    <ExpeditionEnding play={play} advice={advice()}>
      {gained.length > 0 && (
        <p class="unlocked" data-testid="unlocked">
          <LockOpen size={18} aria-hidden />
          {t('hunt.unlocked', { kits: gained.map(nameOf).join(', ') })}
        </p>
      )}
    </ExpeditionEnding>
  );
}

/** The tools that have a charge. A tool keeps its key, whichever others are shown. */
export function HuntToolbar({ activity: play }: OnHunt): VNode {
  const { descent } = play;
  return (
    <div class="pill hunt-tools">
      {descent.canChooseKit && <KitChoice play={play} />}
      <CommandButton id="wait" showLabel="never" />
      {TOOLS.filter((tool) => descent.countOf(tool) > 0).map((tool) => (
        <button
          key={tool.id}
          type="button"
          class="button plain"
          data-testid={`tool-${tool.id}`}
          aria-label={`${titleOf(tool)}: ${descent.countOf(tool)}`}
          aria-pressed={play.aiming.value?.tool === tool}
          title={`${titleOf(tool)} (${TOOLS.indexOf(tool) + 1}) · ${summaryOf(tool)}`}
          disabled={descent.run.status !== 'playing'}
          onClick={() => play.take(tool)}
        >
          <kbd>{TOOLS.indexOf(tool) + 1}</kbd>
          <Emblem ware={tool} size={22} />
          <span>{titleOf(tool)}</span>
          <b>×{descent.countOf(tool)}</b>
        </button>
      ))}
    </div>
  );
}

function KitChoice({ play }: { play: HuntPlay }): VNode {
  const { kit: chosen } = play.descent;
  const face = [<Backpack key="icon" size={18} aria-hidden />, t(`hunt.kits.${chosen.id}.name`)];
  return (
    <Dropdown label={t('hunt.chooseKit')} face={face} opens="up">
      {KITS.map((kit) => {
        const isOpen = play.unlocked.value?.includes(kit.id);
        return (
          <button
            key={kit.id}
            type="button"
            class="menu-item kit"
            role="menuitemcheckbox"
            aria-checked={kit === chosen}
            aria-disabled={!isOpen}
            onClick={() => isOpen && play.chooseKit(kit)}
          >
            <strong>{t(`hunt.kits.${kit.id}.name`)}</strong>
            <span class="muted">{isOpen ? contentsOf(kit) : t(`hunt.kits.${kit.id}.deed`)}</span>
            {kit === chosen && <Check size={15} aria-hidden />}
            {!isOpen && <Lock size={15} aria-hidden />}
          </button>
        );
      })}
    </Dropdown>
  );
}

function contentsOf({ tools }: Kit): string {
  return [...new Set(tools)]
    .map((tool) => `${titleOf(tool)} ×${tools.filter((each) => each === tool).length}`)
    .join(', ');
}
