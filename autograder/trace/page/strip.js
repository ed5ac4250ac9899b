// The whole run at a glance, behind the slider: a column for each step, in the
// colour of what it is about.
'use strict';

const { element } = require('./dom');
const { isBlock } = require('./model');
const { colourOf } = require('./words');

function paletteColour(name) {
  const sample = element('span', name);
  sample.style.color = 'var(--s)';
  document.body.append(sample);
  const { color } = getComputedStyle(sample);
  sample.remove();
  return color;
}

function drawStrip(canvas, frames, parting) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext('2d');
  const names = ['amber', 'blue', 'violet', 'green', 'red'];
  const colours = new Map(names.map((name) => [name, paletteColour(name)]));
  const width = canvas.width / frames.length;
  const gap = width > 5 * devicePixelRatio ? 2 * devicePixelRatio : 0;
  const draw = (index, colour) => {
    const inset = colour === 'red' ? 0 : canvas.height * 0.3;
    pen.fillStyle = colours.get(colour);
    pen.fillRect(
      index * width,
      inset,
      Math.max(width - gap, 2),
      canvas.height - 2 * inset,
    );
  };
  for (let i = 0; i < frames.length; i += Math.ceil(1 / width)) {
    draw(i, colourOf(frames[i].at(-1)));
  }
  // These must show, however long the run.
  frames.forEach((steps, i) => {
    if (i === parting || steps.some(isBlock)) draw(i, 'red');
  });
}

module.exports = { drawStrip };
