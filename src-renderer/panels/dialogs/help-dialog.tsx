import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IS_MAC, MOVES } from '#renderer/input/key-map';
import { isPadInUse } from '#renderer/input/pad/pad-controls';
import { useKeyNames } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { Picture } from '#renderer/widgets/picture.tsx';
import { GoalPicture, nameOfObstacle, OBSTACLES, ObstaclePicture } from '#renderer/widgets/prices.tsx';
import { COST } from '#shared/game/rules';
import { LISTED_KINDS } from '#shared/pieces/pieces';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';

const WAYS_TO_MOVE = [
  'arrows',
  'diagonal',
  'stairs',
  'pass',
  'dash',
  'look',
  'click',
  'clickWall',
  'dragPlayer',
  'wheel',
  'drag',
] as const;
const PAD_IN_PLAY = [
  'walk',
  'pass',
  'dash',
  'a',
  'look',
  'x',
  'y',
  'bumpers',
  'start',
  'select',
  'tilt',
  'r3',
  'l3',
] as const;
const PAD_IN_PANELS = ['move', 'a', 'b', 'bumpers', 'tilt'] as const;

export function HelpDialog(): VNode {
  const keyOf = useKeyNames();
  const [padComesFirst] = useState(isPadInUse);
  const { director, modes, commands } = useApp();
  const current = modes.of(director.setup.value);
  const levels = commands.all.filter(({ group }) => group === 'levels');
  const levelsAreUsual = levels.every((command) => keyOf(command) === command.shortcut?.name);
  const keyed = commands.all.filter((command) => keyOf(command) && !(levelsAreUsual && levels.includes(command)));
  const [up, right, down, left] = MOVES.map((move) => keyOf(move) ?? '–');
  return (
    <Dialog title={t('command.help')} size="wide">
      {current.Help ? <current.Help /> : <Goal />}
      {padComesFirst && <PadHelp />}
      <div class="help">
        <section>
          <h3>{t('help.obstacles')}</h3>
          {OBSTACLES.map((obstacle) => (
            <HelpEntry
              key={obstacle}
              name={nameOfObstacle(obstacle)}
              cost={COST[obstacle]}
              does={t(obstacle === 'monster' || obstacle === 'trap' ? `pieces.${obstacle}.help` : `help.${obstacle}`)}
              picture={<ObstaclePicture obstacle={obstacle} />}
            />
          ))}
          {LISTED_KINDS.map(({ name, damage }) => (
            <HelpEntry
              key={name}
              name={t(`pieces.${name}.name`)}
              cost={damage}
              does={t(`pieces.${name}.help`)}
              picture={<Picture subject={name} />}
            />
          ))}
          <h3>{t('help.moving')}</h3>
          <dl class="keys">
            {WAYS_TO_MOVE.map((move) => (
              <Key
                key={move}
                name={t(`help.keys.${move}`, {
                  key: IS_MAC ? 'Option' : 'Ctrl',
                  letters: [up, left, down, right].join(' '),
                })}
                does={t(`help.does.${move}`)}
              />
            ))}
          </dl>
        </section>
        <section>
          <h3>{t('help.commands')}</h3>
          <dl class="keys">
            {levelsAreUsual && <Key name="F1 – F9" does={t('menu.levels')} />}
            {keyed.map((command) => (
              <Key
                key={command.id}
                name={keyOf(command)}
                does={command.id === 'quit' ? t('help.escape') : command.label()}
              />
            ))}
          </dl>
        </section>
      </div>
      <p class="muted">{t('help.ranking')}</p>
      <p class="muted">{t('help.fog')}</p>
      <p class="muted">{t('help.puzzles')}</p>
      {modes.all.map(({ id, Help }) => Help && id !== current.id && <Help key={id} />)}
      {!padComesFirst && <PadHelp />}
    </Dialog>
  );
}

function PadHelp(): VNode {
  return (
    <div class="pad-help">
      <section>
        <h3>{t('pad.inPlay')}</h3>
        <dl class="keys">
          {PAD_IN_PLAY.map((row) => (
            <Key key={row} name={t(`pad.play.${row}.name`)} does={t(`pad.play.${row}.does`)} />
          ))}
        </dl>
      </section>
      <section>
        <h3>{t('pad.inPanels')}</h3>
        <dl class="keys">
          {PAD_IN_PANELS.map((row) => (
            <Key key={row} name={t(`pad.panels.${row}.name`)} does={t(`pad.panels.${row}.does`)} />
          ))}
        </dl>
        <p class="muted">{t('pad.names')}</p>
      </section>
    </div>
  );
}

function Goal(): VNode {
  return (
    <div class="help-goal">
      <GoalPicture />
      <p>{t('help.goal')}</p>
    </div>
  );
}

type HelpEntryProps = { name: string; cost?: number; does: string; picture: VNode };

export function HelpEntry({ name, cost, does, picture }: HelpEntryProps): VNode {
  return (
    <div class="obstacle">
      {picture}
      <span>
        <strong>
          {name} {cost && <span class="damage">−{cost}</span>}
        </strong>
        <small>{does}</small>
      </span>
    </div>
  );
}

function Key({ name, does }: { name: string | undefined; does: string }): VNode {
  return (
    <>
      <dt>
        <kbd>{name}</kbd>
      </dt>
      <dd>{does}</dd>
    </>
  );
}
