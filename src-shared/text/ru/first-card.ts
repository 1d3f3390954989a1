export default {
  title: 'Как играть',
  goal: 'Дойдите до двери',
  prices: 'У вас {{health}} здоровья. Цена прохода насквозь:',
  hiddenTrap: 'Скрытая ловушка',
  noHurry: 'Время не ограничено.',
  tutorial: 'Пройти введение',
  dismiss: 'Понятно',
};
