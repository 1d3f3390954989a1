import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Transport } from '#renderer/shell/transport';
import { SelectField } from '#renderer/widgets/fields.tsx';
import { useShell } from '#renderer/widgets/shell-context';
import type { Cell } from '#shared/grid/grid';
import type { AlgorithmInfo } from '#shared/ipc/catalogue';
import type { Entry, Line, ShownStructure, StructureKind, TracedId } from '#shared/recording/trace';
import { formatCount, titleOf } from '#shared/text/format';
import { type TextKey, t } from '#shared/text/translate';
import type { Inspector } from './inspector';
import './trace-panel.css';

/** The lines of each algorithm's loop. They stand between `start` and `loop` above, and `done` below. */
export const LOOP_BODIES: Readonly<Record<TracedId, readonly Line[]>> = {
  bfs: ['take', 'exit', 'add'],
  dfs: ['exit', 'open', 'back'],
  'a-star': ['take', 'exit', 'add'],
  backtracker: ['open', 'back'],
  prim: ['add', 'take', 'skip', 'open'],
  kruskal: ['take', 'skip', 'open'],
  division: ['take', 'skip', 'open', 'add'],
};
/** The larger the maze, the longer its numbers, and the fewer entries fit in a row. */
const LAYOUTS = [
  { upToSide: 9, columns: 4, rows: 2 },
  { upToSide: 30, columns: 3, rows: 2 },
  { upToSide: Number.POSITIVE_INFINITY, columns: 2, rows: 3 },
];

interface TracePanelProps {
  readonly inspector: Inspector;
  readonly transport: Transport;
  /** Set while a student is to say which entry comes next. None is marked then, and a heap is not shown in order. */
  readonly hidesNext?: boolean;
  /** Called when an entry is clicked. */
  readonly onPick?: (cell: Cell) => void;
}

/** An algorithm's data structures and pseudocode, at the transport's position. */
export function TracePanel({ inspector, transport, hidesNext, onPick }: TracePanelProps): VNode {
  const { algorithm } = inspector.trace;
  const { lines, structures } = inspector.frame;
  const body = LOOP_BODIES[algorithm];
  return (
    <div class="trace" data-position={Math.floor(transport.position.value)}>
      {structures.map((structure) => (
        <StructureView key={structure.kind} {...{ structure, inspector, hidesNext, onPick }} />
      ))}
      <ol class="pseudocode" aria-label={t('trace.pseudocode')}>
        {(['start', 'loop', ...body, 'done'] as const).map((line) => (
          <li
            key={line}
            class={line !== 'loop' && body.includes(line) ? 'indented' : ''}
            data-line={line}
            aria-current={line !== 'loop' && lines.includes(line) ? 'step' : undefined}
          >
            {t(`trace.code.${algorithm}.${line}` as TextKey)}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface Traceable {
  readonly algorithm: AlgorithmInfo;
  readonly inspector: Inspector | undefined;
}

/** Where several algorithms run at once, the user chooses whose code to follow. One that runs alone is shown at once. */
export function TraceChoice({ among, transport }: { among: readonly Traceable[]; transport: Transport }): VNode {
  const [chosen, choose] = useState('');
  const traced = among.filter(({ inspector }) => inspector);
  const shown = among.length === 1 ? among[0] : traced.find(({ algorithm }) => algorithm.id === chosen);
  const choices = traced.map(({ algorithm }) => ({ id: algorithm.id, title: titleOf(algorithm) }));
  return (
    <>
      {among.length > 1 && traced.length > 0 && (
        <SelectField
          label={t('trace.choose')}
          value={shown?.algorithm.id ?? ''}
          choices={[{ id: '', title: t('trace.nobody') }, ...choices]}
          onChange={choose}
        />
      )}
      {shown?.inspector && <TracePanel key={shown.inspector} inspector={shown.inspector} transport={transport} />}
    </>
  );
}

type PartProps = Omit<TracePanelProps, 'transport'>;

function StructureView({ structure, hidesNext, ...rest }: PartProps & { structure: ShownStructure }): VNode {
  const { kind, length, front } = structure;
  const { columns, rows } = LAYOUTS.find(({ upToSide }) => rest.inspector.side <= upToSide) ?? LAYOUTS[0];
  const shown = [...front.slice(0, columns * rows - Number(length > columns * rows)).entries()];
  // The order of a queue, a stack or a list is what the student reasons from. A heap's order is the answer itself.
  const isUnsorted = hidesNext && (kind === 'cellHeap' || kind === 'wallHeap');
  const nameOf = ({ cell }: Entry): string => rest.inspector.nameOf(cell);
  if (isUnsorted) shown.sort(([, a], [, b]) => nameOf(a).localeCompare(nameOf(b)));
  const name = t(`trace.structure.${kind}`);
  return (
    <div
      class={`structure ${kind} ${hidesNext || kind === 'sets' ? '' : 'marks-next'}`}
      data-testid={`structure-${kind}`}
    >
      <h3>
        {name} <b>{formatCount(length)}</b> <small>{t(isUnsorted ? 'trace.unsorted' : `trace.order.${kind}`)}</small>
      </h3>
      <ol aria-label={name} style={{ '--columns': columns, '--rows': rows }}>
        {shown.map(([index, entry]) => (
          <EntryView key={index} {...{ kind, index, entry }} {...rest} />
        ))}
        {length > shown.length && <li class="rest">+{formatCount(length - shown.length)}</li>}
      </ol>
    </div>
  );
}

function EntryView(props: PartProps & { kind: StructureKind; index: number; entry: Entry }): VNode {
  const { kind, index, entry, inspector, onPick } = props;
  const { board } = useShell();
  const point = (): void => {
    inspector.pointed.value = { kind, index };
    board.redraw();
  };
  const leave = (): void => {
    const place = inspector.pointed.peek();
    if (place?.kind === kind && place.index === index) inspector.pointed.value = undefined;
    board.redraw();
  };
  // An element that is removed gets no event for the pointer or the focus leaving it.
  useEffect(() => leave, [inspector]);
  return (
    <li>
      <button
        type="button"
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={leave}
        onBlur={({ currentTarget }) => currentTarget.matches(':hover') || leave()}
        onClick={() => kind !== 'sets' && onPick?.(entry.cell)}
      >
        <EntryText {...{ kind, entry, inspector }} />
      </button>
    </li>
  );
}

function EntryText({ kind, entry, inspector }: { kind: StructureKind; entry: Entry; inspector: Inspector }): VNode {
  const { marks } = useShell().board.palette;
  const { cell, other, value, estimate } = entry;
  const name = inspector.nameOf(cell);
  const dot = (of: Cell): VNode => <i style={{ background: marks[inspector.setMarkOf(of) ?? -1] }} />;
  const [main, detail] = {
    stack: () => [name],
    queue: () => [name, t('trace.steps', { count: value })],
    cellHeap: () => [
      name,
      <>
        {`${value}+${estimate}=`}
        <b>{value + estimate}</b>
      </>,
    ],
    wallHeap: () => [name, <b>{value}</b>],
    walls: () => [
      <>
        {dot(cell)}
        {name}
      </>,
      <>
        {dot(other)}
        {inspector.nameOf(other)}
      </>,
    ],
    sets: () => [
      <>
        {dot(cell)}
        {formatCount(value)}
      </>,
    ],
    rooms: () => [name, inspector.sizeOfRoom(entry)],
  }[kind]();
  return (
    <>
      <span>{main}</span> {detail && <span>{detail}</span>}
    </>
  );
}
