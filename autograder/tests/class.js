'use strict';
// A generated class for the exercise `queue`, packed as course sites pack it.

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const zlib = require('node:zlib');
const { HOSTILE, queue } = require('./mocks');
const { folderWith } = require('./support');

// `files` maps names to contents. Any name will do, as in a hostile archive.
function zip(files) {
  const parts = [];
  const index = [];
  let offset = 0;
  for (const [text, contents] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(text), Buffer.from(contents)];
    const packed = zlib.deflateRawSync(bytes, { level: 1 });
    const fields = Buffer.alloc(26);
    fields.writeUInt16LE(20, 0); // Version.
    fields.writeUInt16LE(1 << 11, 2); // Names are UTF-8.
    fields.writeUInt16LE(8, 4); // Deflated.
    fields.writeUInt32LE(zlib.crc32(bytes), 10);
    fields.writeUInt32LE(packed.length, 14);
    fields.writeUInt32LE(bytes.length, 18);
    fields.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    parts.push(Buffer.from('PK\x03\x04'), fields, name, packed);
    index.push(Buffer.from('PK\x01\x02\x14\x00'), fields, place, name);
    offset += 30 + name.length + packed.length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(index.length / 4, 8);
  end.writeUInt16LE(index.length / 4, 10);
  end.writeUInt32LE(Buffer.concat(index).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...parts, ...index, end]);
}

// An archive whose one file says that it holds 4 GB.
function bomb() {
  const bytes = zip({ 'notes.txt': Buffer.alloc(1 << 20) });
  bytes.writeUInt32LE(4e9, 22);
  bytes.writeUInt32LE(4e9, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

const HOME = 'exercises/00-first-loop/queue.c';
const starter = queue.solution.replace(
  /^ +\/\/ BEGIN SOLUTION[\s\S]*?END SOLUTION/gm,
  '  NOT_STARTED();',
);

// Each makes a hand-in from a right answer, and must get full marks.
const MESSY = [
  (right) => ({ 'queue.c': right }),
  (right) => ({ 'queue-2.c': `\ufeff${right.replaceAll('\n', '\r\n')}` }),
  (right) => ({ 'Queue.C': right, Makefile: 'all:', 'queue.h': '#error' }),
  (right) => ({
    'dévoir.tar-1.gz': zip({
      'Zoë/hw 1/queue.c': right,
      '__MACOSX/Zoë/hw 1/._queue.c': '\0\x05',
    }),
  }),
  (right) => ({
    'repo.zip': zip({
      [`loopbook/${HOME}`]: right,
      'loopbook/solutions/00-first-loop/queue.c': queue.solution,
      'loopbook/.git/queue.c': 'old',
    }),
  }),
  (right) => ({ 'all.zip': zip({ [HOME]: starter, 'queue (1).c': right }) }),
];

// Each must get nothing, and be told why.
const HOPELESS = [
  [() => ({ 'essay.pdf': '%PDF' }), /no queue.c in the hand-in.*essay.pdf/],
  [() => ({ 'queue.c': starter }), /not started/],
  [(right) => ({ 'queue.c': `${right}}` }), /compile error/],
  [(right) => ({ 'queue.c': right, 'queue-1.c': '' }), /could be the answer/],
  [(right) => ({ 'queue.c': Buffer.from(right, 'utf16le') }), /as UTF-8/],
  [(right) => ({ 'a.zip': zip({ '../../queue.c': right }) }), /leads out of/],
  [
    (right) => ({ 'a.zip': zip({ 'queue.c': right }).subarray(0, 20) }),
    /cannot be unpacked/,
  ],
  [() => ({ 'a.zip': bomb() }), /too large/],
  ...Object.values(HOSTILE).map(([source, says]) => [
    (right) => ({ 'queue.c': `${source}\n${right.split('\n').at(-1)}` }),
    says,
  ]),
];

// `answers` are { source, score }, with the right one first. Each student's
// source is made to differ from every other's.
function makeClass(size, answers) {
  const kinds = [
    ...HOPELESS.map(([make, says]) => ({
      make,
      says,
      ...answers[0],
      score: 0,
    })),
    ...MESSY.map((make) => ({ make, ...answers[0] })),
    ...answers.slice(1).map((answer) => ({ make: MESSY[0], ...answer })),
  ];
  const usual = kinds.slice(HOPELESS.length);
  return Array.from({ length: size ?? kinds.length }, (_, i) => {
    const { make, source, ...rest } = kinds[i] ?? usual[i % usual.length];
    const files = make(`${source}\nenum { student = ${i} };`);
    return { id: `${1000 + i}`, isLate: i % 7 === 3, files, ...rest };
  });
}

const SITES = {
  canvas: ({ id, isLate }, file, number) =>
    `élève${isLate ? '_LATE' : ''}_${id}_${id}${number}_${file}`,
  moodle: ({ id }, file) =>
    `Élève, n°${id}_${id}_assignsubmission_file${id % 2 ? '_' : ''}/${file}`,
};

function download(site, students) {
  const entries = students.flatMap((student) =>
    Object.entries(student.files).map(([file, contents], number) => [
      SITES[site](student, file, number),
      contents,
    ]),
  );
  const files = { 'all.zip': zip(Object.fromEntries(entries)) };
  return path.join(folderWith(files), 'all.zip');
}

// The rows of a CSV file, as objects.
function readSheet(file) {
  const [head, ...rows] = fs
    .readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) =>
      [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(
        ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'),
      ),
    );
  return rows.map((row) =>
    Object.fromEntries(head.map((key, i) => [key, row[i]])),
  );
}

function assertGrades(out, site, students) {
  const grades = readSheet(`${out}/grades.csv`);
  const imports = readSheet(`${out}/${site}.csv`);
  const letters = fs.readdirSync(`${out}/feedback`);
  assert.equal(grades.length, students.length);
  for (const { id, isLate, score, says } of students) {
    const letter = letters.find((name) => name.endsWith(`_${id}.txt`));
    const feedback = fs.readFileSync(`${out}/feedback/${letter}`, 'utf8');
    const row = grades.find((each) => each.id === id);
    assert.deepEqual(
      [row.queue, row.total],
      [`${score}`, `${score}`],
      feedback,
    );
    assert.equal(row.late, isLate && site === 'canvas' ? 'yes' : 'no');
    assert.match(feedback.replace(/\s+/g, ' '), says ?? /PASS|FAIL/);
    const line = imports.find(
      (each) => each.ID === id || each.Identifier === `Participant ${id}`,
    );
    assert.equal(line.Grade ?? Object.values(line).at(-1), `${score}`);
  }
}

module.exports = { assertGrades, download, makeClass, readSheet, zip };
