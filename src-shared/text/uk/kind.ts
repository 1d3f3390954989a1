export default {
  hex: 'шестикутники',
  triangle: 'трикутники',
  polar: 'круглий',
  weave: 'плетений',
};
