// The build writes out/page-kit.cjs with the page's own code in place of these texts: see scripts/lib/page-kit.mjs.
// Source that runs unbuilt, as in the unit tests, writes a page that holds its maze but cannot play it.
module.exports = { policy: "default-src 'none'", icon: '', style: '', script: '', licences: '' };
