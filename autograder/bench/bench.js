'use strict';
// `make bench [PARTS="grading runtime"]`: prints the tables of the manual's page
// on speed. It needs wrk, git, and npm's registry for the peer.

async function main(parts) {
  for (const part of parts) await require(`./${part}`)();
}

main(process.argv.length > 2 ? process.argv.slice(2) : ['grading', 'runtime']);
