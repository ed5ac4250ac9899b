// The search page: lists the sections that hold every word of the query.
'use strict';

const MOST_RESULTS = 40;
const TITLE_WEIGHT = 10;

// The book's quotation marks are curly, and a keyboard's are straight.
const fold = (text) =>
  text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

const count = (text, word) => fold(text).split(word).length - 1;

function score({ title, text }, words) {
  const hits = words.map(
    (word) => TITLE_WEIGHT * count(title, word) + count(text, word),
  );
  return hits.reduce((product, each) => product * each, 1);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// The start of `text`, cut at a space if it is longer than `length`.
const opening = (text, length) =>
  text.length > length ? text.slice(0, length).replace(/ \S*$/, ' …') : text;

function excerpt(text, word) {
  const start = fold(text).indexOf(word);
  if (start < 0) {
    return element('p', opening(text, 180));
  }
  const end = start + word.length;
  const before =
    start > 70
      ? text.slice(start - 70, start).replace(/^\S*/, '…')
      : text.slice(0, start);
  const found = element('mark', text.slice(start, end));
  return element('p', before, found, opening(text.slice(end), 120));
}

function result(section, words) {
  const link = element('a', section.title);
  link.href = section.href;
  const page = element('small', section.page);
  return element('li', link, page, excerpt(section.text, words[0]));
}

function show(query) {
  const words = fold(query).match(/\S+/g) ?? [];
  const found = (words.length > 0 ? window.searchIndex : [])
    .map((section) => ({ section, score: score(section, words) }))
    .filter((each) => each.score > 0)
    .sort((a, b) => b.score - a.score);
  const shown = found.slice(0, MOST_RESULTS);
  const total = `${found.length} section${found.length === 1 ? '' : 's'}`;
  const best =
    shown.length < found.length ? `The best ${shown.length} of ` : '';
  document.getElementById('count').textContent =
    words.length > 0 ? best + total : '';
  document
    .getElementById('results')
    .replaceChildren(...shown.map(({ section }) => result(section, words)));
}

const input = document.getElementById('query');
input.value = new URLSearchParams(location.search).get('q') ?? '';
input.addEventListener('input', () => {
  show(input.value);
  history.replaceState(null, '', `?q=${encodeURIComponent(input.value)}`);
});
show(input.value);
