export default {
  as: { adventure: 'Відкрито як пригоду.', classic: 'Відкрито як класичну гру.' },
  switchTo: { adventure: 'Грати як пригоду', classic: 'Грати класично' },
};
