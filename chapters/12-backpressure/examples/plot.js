// Draws measure.js's three series of [seconds, megabytes] as an SVG.
const fs = require('fs');
const path = require('path');

const PALETTE = path.join(__dirname, '../../../book/figures/palette.xml');
const STYLES = ['amber dashed', 'red', 'blue'];
const [LEFT, RIGHT, TOP, BOTTOM] = [70, 620, 50, 280];

const text = (style, x, y, words) =>
  `<text class="${style}" x="${x}" y="${y}">${words}</text>`;
const line = (style, d) => `<path class="line ${style}" d="${d}"/>`;

module.exports = function plot(series) {
  const all = Object.values(series).flat();
  const seconds = Math.ceil(Math.max(...all.map(([s]) => s)));
  const top = Math.ceil(Math.max(...all.map(([, mb]) => mb)) / 100) * 100;
  const x = (s) => Math.round(LEFT + (s / seconds) * (RIGHT - LEFT));
  const y = (mb) => Math.round(BOTTOM - (mb / top) * (BOTTOM - TOP));

  const parts = [line('', `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`)];
  for (let mb = 0; mb <= top; mb += 100) {
    parts.push(text('note right', LEFT - 8, y(mb), `${mb} MB`));
  }
  for (let s = 0; s <= seconds; s += 2) {
    parts.push(text('note', x(s), BOTTOM + 16, `${s} s`));
  }
  Object.entries(series).forEach(([name, points], i) => {
    const key = LEFT + 40 + i * 170;
    const corners = points.map(([s, mb]) => `${x(s)} ${y(mb)}`);
    parts.push(line(STYLES[i], `M${corners.join('L')}`));
    parts.push(line(STYLES[i], `M${key} 22h28`));
    parts.push(text(`code left ${STYLES[i]}`, key + 36, 22, name));
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" viewBox="0 0 640 316">
  ${fs.readFileSync(PALETTE, 'utf8').trim()}
  ${parts.join('\n  ')}
</svg>
`;
};
