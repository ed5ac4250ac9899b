// Copies the shared palette into figures. An SVG shown as an image cannot load
// a style sheet, so each must carry its own.
'use strict';

const path = require('node:path');
const { PageError, readText } = require('../text');

const PALETTE = path.join(__dirname, '../../figures/palette.xml');
const PALETTE_SLOT = /<defs id="palette"(?:\s*\/>|>.*?<\/defs>)/s;

function withPalette(svg) {
  if (!PALETTE_SLOT.test(svg)) {
    throw new PageError('a figure needs the line <defs id="palette"/>');
  }
  return svg.replace(PALETTE_SLOT, () => readText(PALETTE).trim());
}

module.exports = { withPalette };
