// The contract in immediate.h, called from C.
#include "host/contract.h"
#include "immediate.h"

CONTRACT(one_call_one_batch) {
  story("Setup", "queue A and B; A's callback queues C");
  contract_js("setImmediate(() => { note('A'); setImmediate(note, 'C'); });"
              "setImmediate(note, 'B');");
  story("Call", "immediate_run_batch(), once");
  immediate_run_batch();
  expect_notes("A B");
}
