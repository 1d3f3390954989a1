import type * as en from '../en/drawn';
import type { Translation } from '../en/translation';

export const drawnErrors: Translation<typeof en.drawnErrors> = {
  notFound: 'У «{{name}}» немає лабіринту формату «{{format}}». Укажіть інший через --from-format.',
  character: '«{{name}}», рядок {{line}}, стовпець {{column}}: «{{found}}» не пасує до лабіринту навколо.',
  value:
    '«{{name}}», рядок {{line}}, стовпець {{column}}: «{{found}}» не є плиткою. У матриці 1 — стіна, 0 — ' +
    'підлога, 2 або S — старт, 3 або E — вихід.',
  rowLength: '«{{name}}», рядок {{line}}: цей ряд має ширину {{length}}, а решта — {{width}}.',
  unfinished: 'Лабіринт у «{{name}}» уривається на рядку {{line}}: нижнього краю немає або він неповний.',
  missingPost: '«{{name}}», рядок {{line}}, стовпець {{column}}: бракує кута клітинки.',
  looseStroke: '«{{name}}», рядок {{line}}, стовпець {{column}}: лінія не сходиться із сусідньою.',
  split: 'У «{{name}}» рядок {{line}} розділяє малюнок. Якщо це два лабіринти, збережіть кожен окремим файлом.',
  sizeLine: 'У «{{name}}» рядок {{line}} задає розмір {{size}}, але лабіринт під ним — {{width}} × {{height}}.',
  strokes:
    'Лінії у «{{name}}» можуть бути і стінами, і коридорами. Виберіть --from-format box-compact або ' +
    '--from-format box-corridors.',
};

export const drawnRemarks: Translation<typeof en.drawnRemarks> = {
  skipped_one: 'Пропущено {{count}} рядок поза лабіринтом, починаючи з рядка {{line}}.',
  skipped_few: 'Пропущено {{count}} рядки поза лабіринтом, починаючи з рядка {{line}}.',
  skipped_many: 'Пропущено {{count}} рядків поза лабіринтом, починаючи з рядка {{line}}.',
  skipped_other: 'Пропущено {{count}} рядка поза лабіринтом, починаючи з рядка {{line}}.',
  beside: 'Текст поруч із лабіринтом пропущено, уперше в рядку {{line}}.',
  codePage: 'Файл не в UTF-8, тому його прочитано як {{encoding}}.',
  wall: '«{{wall}}» прочитано як стіну. Якщо це підлога, додайте --invert.',
  hollow: 'Межа майже вся з нулів, тож 0 тут може бути стіною. Якщо так, додайте --invert.',
  floor: 'Прочитано як підлогу: {{found}}',
  unknownWalls: 'Крапку на місці стіни прочитано як прохід.',
  pacMan: 'Прочитано як рівень Pac-Man: P — старт, кожна крапка — вихід, привиди — підлога.',
  wide: 'Символів на плитку: {{columns}}. Щоб читати по одному, додайте --from-format tile-text-single.',
  indented: 'Спільний відступ усіх рядів не зараховано до підлоги.',
  padded: 'Короткі й порожні ряди доповнено підлогою, уперше в рядку {{line}}.',
  longRow: 'Рядок {{line}} задовгий на один символ; його пропущено.',
  sizeLine: 'Рядок {{line}} прочитано як розмір лабіринту.',
  box: {
    compact: 'Прочитано як стіни, по рядку тексту на ряд. Якщо лінії — це шляхи, додайте --from-format box-corridors.',
    corridors: 'Лінії прочитано як коридори. Якщо це стіни, додайте --from-format box-compact.',
    full: 'Прочитано як стіни, по два рядки тексту на ряд. Якщо по одному, додайте --from-format box-compact.',
  },
};
