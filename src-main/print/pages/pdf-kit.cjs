// All that is heavy about making a PDF. It is CommonJS so that it can be loaded late and yet synchronously.
// The build puts each font's bytes in place of the call that reads it.
const { readFileSync } = require('node:fs');

exports.PDFDocument = require('pdfkit');
exports.openFont = require('fontkit').create;
exports.regular = readFileSync(require.resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'));
exports.bold = readFileSync(require.resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf'));
