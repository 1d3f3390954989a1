export default {
  title: 'Як грати',
  goal: 'Дійдіть до дверей',
  prices: 'У вас {{health}} здоров’я. Ціна проходу наскрізь:',
  hiddenTrap: 'Схована пастка',
  noHurry: 'Час не обмежено.',
  tutorial: 'Пройти вступ',
  dismiss: 'Зрозуміло',
};
