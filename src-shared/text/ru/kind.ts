export default {
  hex: 'шестиугольники',
  triangle: 'треугольники',
  polar: 'круглый',
  weave: 'плетёный',
};
