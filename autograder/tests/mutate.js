'use strict';
// `make mutate`: looks for blind spots. Changes the learner's part of each
// solution in one small way at a time, and grades the result. A mutant that
// passes must be listed, with the reason, in solutions/CHAPTER/NAME.survivors:
// a line as it is printed here, then the reason, indented.

const fs = require('node:fs');
const { allExercises, forEach, grade } = require('./support');

const BOUNDS = { ' < ': ' <= ', ' <= ': ' < ', ' > ': ' >= ', ' >= ': ' > ' };

// Each mutant replaces source[start] up to source[end].
function* dropStatements(code) {
  const statement =
    /(?<=[;{}]\s*\n +)(?!return\b|case\b|default:)[^\s{};][^{};]*;/g;
  for (const { 0: text, index } of code.matchAll(statement)) {
    const isDeclaration = /^(\w+[ *]+)+\w+(\[.*\])? *[=;]/.test(text);
    if (!isDeclaration && !text.startsWith('for ')) {
      yield { how: 'drop', start: index, end: index + text.length, put: ';' };
    }
  }
}

function* flipConditions(code) {
  for (const { 0: text, index } of code.matchAll(/\b(if|while) \(/g)) {
    const start = index + text.length;
    let end = start;
    for (let depth = 1; depth > 0; end++) {
      depth += Number(code[end] === '(') - Number(code[end] === ')');
    }
    yield { how: 'flip', start, end: end - 1 };
  }
}

function* moveBounds(code) {
  for (const { 0: text, index } of code.matchAll(/ [<>]=? /g)) {
    const put = BOUNDS[text];
    yield {
      how: `make${put.trimEnd()}`,
      start: index,
      end: index + text.length,
      put,
    };
  }
}

// The source with all but the learner's code blanked out, so that offsets hold.
function learnersCode(source) {
  const blank = (text) => text.replace(/[^\n]/g, ' ');
  return source
    .replace(
      /(?:^|END SOLUTION).*?(?:\/\/ BEGIN SOLUTION[^\n]*|$)/gs,
      (text) => `${blank(text).slice(0, -1)};`,
    )
    .replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*/g, blank);
}

function mutantsOf(exercise) {
  const { solution } = exercise;
  const code = learnersCode(solution);
  const edits = [dropStatements, flipConditions, moveBounds];
  return edits
    .flatMap((edit) => [...edit(code)])
    .map(({ how, start, end, put = `!(${solution.slice(start, end)})` }) => {
      const before = solution.slice(0, start);
      const line = solution.slice(before.lastIndexOf('\n') + 1).split('\n')[0];
      const within = before
        .match(/^\w.*?\b\w+(?=\()/gm)
        .at(-1)
        .match(/\w+$/);
      const source = before + put + solution.slice(end);
      return { name: `${within}: ${how}: ${line.trim()}`, source };
    });
}

async function tryExercise(exercise, totals) {
  const list = `${exercise.stem}.survivors`;
  const known = fs.existsSync(list)
    ? fs.readFileSync(list, 'utf8').split('\n')
    : [];
  const mutants = mutantsOf(exercise);
  const count = { compiled: 0, caught: 0 };
  await forEach(mutants.length, 2, async (index) => {
    const { name, source } = mutants[index];
    const { failure } = await grade(exercise, source).catch((error) => {
      totals.unexplained++;
      console.log(`  GRADER ERROR ${name}\n${error.message}`);
      return { failure: { kind: 'compile_error' } };
    });
    if (failure?.kind === 'compile_error') return;
    count.compiled++;
    if (failure !== undefined) {
      count.caught++;
    } else if (!known.includes(name)) {
      totals.unexplained++;
      console.log(`  survived ${name}`);
    }
  });
  console.log(`${exercise.name}: ${count.caught} of ${count.compiled} caught`);
  totals.compiled += count.compiled;
  totals.caught += count.caught;
}

async function main() {
  const totals = { compiled: 0, caught: 0, unexplained: 0 };
  for (const exercise of allExercises()) await tryExercise(exercise, totals);
  const { compiled, caught, unexplained } = totals;
  console.log(`${caught} of ${compiled} mutants caught`);
  console.log(`${compiled - unexplained} passed, ${unexplained} failed`);
  process.exitCode = unexplained > 0 || caught < 0.9 * compiled ? 1 : 0;
}

main();
