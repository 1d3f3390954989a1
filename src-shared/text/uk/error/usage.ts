export default {
  unknownCommand: 'Команди {{subject}} немає.',
  unknownOption: 'Параметра {{subject}} немає.',
  missingValue: 'Параметр {{subject}} потребує значення.',
  missingArgument: 'Бракує аргументу {{subject}}.',
  tooManyArguments: 'Забагато аргументів. Значення з пробілами беріть у лапки.',
  other: 'Хибний командний рядок ({{detail}}).',
  badNumber: '{{flag}} має бути цілим числом від {{min}} до {{max}}, а не «{{value}}».',
  badPoint: '{{flag}} має вигляд X,Y: два цілі числа, як-от 0,0. Задано «{{value}}».',
  badChoice: '{{flag}} не може бути «{{value}}». Можливі значення: {{known}}.',
  badAssignment: '--option має вигляд NAME=VALUE, а не «{{value}}».',
  emptyPath: '{{flag}} потребує шляху, але він порожній.',
  noSize: 'Задайте розмір, як-от -W 20 -H 10, або рівень, як-от --level F1.',
  radius: 'Круглому лабіринту потрібні --grid polar і --radius без -W та -H. Будь-якому іншому — -W і -H без --radius.',
  noFormatForGrid:
    'Текст може показати лише один поверх простих квадратів. Назвіть файл, як-от -o maze.svg, -o maze.pdf чи -o maze.maze, або вкажіть --format graph.',
  pointNotInGrid:
    '{{flag}} {{x}},{{y}} — не клітинка цього лабіринту. Вкажіть стовпець, рядок і за потреби поверх, усе від 0. Рядки круглого лабіринту — це його кільця, від краю.',
  editNeedsFile: '--edit потребує FILE. Для чистого аркуша оберіть у грі «Намалювати лабіринт».',
  halfSize: 'Разом із {{given}} потрібен {{missing}}, як-от -W 20 -H 10.',
  levelConflict: '--level не поєднується з {{flag}}: рівень має власний розмір і генератор.',
  wholeRecipe: '{{source}} не поєднується з {{flag}}: він визначає весь лабіринт.',
  twoOutlines: 'І --text, і --mask задають обрис. Оберіть щось одне.',
  unknownMask: '--mask має бути файлом PNG або однією з форм: {{known}}. Файлу «{{value}}» немає.',
  unknownExtension: 'Жоден формат не має розширення «{{extension}}». Візьміть одне з {{known}} або вкажіть --format.',
  encodingConflict: 'Формат {{format}} не можна записати в {{encoding}}, лише в {{known}}.',
  pointOutside: '{{flag}} {{x}},{{y}} — поза лабіринтом, що сягає від 0,0 до {{maxX}},{{maxY}}.',
  pointSolid: '{{flag}} {{x}},{{y}} — суцільна клітинка.',
  noProofByDefault: '{{reason}} --solver bfs дає найкоротший шлях, який на них не зважає і може бути програшним.',
  outputIsInput:
    'Нічого не записано: «{{output}}» — той самий файл, що й вхідний «{{input}}», і частину його вмісту можна було б втратити. Вкажіть інший файл.',
  outputIsTileset:
    'Нічого не записано: назва «{{name}}» потрібна мапі для зображення її плиток. Дайте мапі іншу назву.',
};
