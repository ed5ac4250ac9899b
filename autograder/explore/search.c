#include "explore/search.h"

#include <stdlib.h>
#include <string.h>

#include "explore/branch.h"

enum {
  WAVE = 16, // Runs that go side by side, before any is looked at.
  MOST_ORDERS = 200,
  MOST_CUT_OFF = 4, // Each may cost seconds.
  LINES_OF_CUT_OFF = 20,
};

struct search {
  const char *program;
  struct runner **runners;
  size_t workers;
  struct branches branches;
  struct findings findings;
  size_t cut_off_count;
  struct order wave[WAVE];
};

static bool is_cut_off(const struct order *order) {
  return outcome_fault(&order->outcome) != NULL;
}

static void run_order(const struct search *search, struct order *order,
                      size_t worker) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(&order->schedule, text);
  order->outcome =
      runner_run(search->runners[worker], (struct run){search->program, text});
  const struct text *out = &order->outcome.written;
  size_t size = 0;
  for (int lines = 0; size < out->size && lines < LINES_OF_CUT_OFF; size++) {
    lines += is_cut_off(order) && out->bytes[size] == '\n';
  }
  order->output = make_printable(out->bytes, size);
}

static bool prints_the_same(const struct order *a, const struct order *b) {
  return equals(a->output, b->output) && is_cut_off(a) == is_cut_off(b) &&
         a->outcome.exit_code == b->outcome.exit_code;
}

// Returns the output's index among the findings.
static size_t keep_if_new(struct search *search, const struct order *order) {
  struct findings *findings = &search->findings;
  findings->runs++;
  search->cut_off_count += is_cut_off(order);
  for (size_t i = 0; i < findings->count; i++) {
    if (prints_the_same(&findings->orders[i], order)) {
      return i;
    }
  }
  findings->orders[findings->count] = *order;
  findings->orders[findings->count].found_at = findings->count;
  return findings->count++;
}

static void run_in_wave(void *context, size_t index, size_t worker) {
  struct search *search = context;
  run_order(search, &search->wave[index], worker);
}

// Two runs with the same callbacks in the same order, and the same output, are
// one as far as the search goes.
static void take_run(struct search *search, const struct order *order) {
  size_t output = keep_if_new(search, order);
  struct timeline timeline = timeline_of(&order->outcome);
  uint64_t hash = timeline_mix(timeline_order(&timeline, true), output);
  if (!is_cut_off(order) && branches_is_new(&search->branches, hash)) {
    branches_add(&search->branches, &order->schedule, &timeline);
  }
  if (timeline_writes_files(&timeline)) {
    search->workers = 1; // Or the runs would see each other's files.
  }
  free(timeline.deadlines);
}

static enum search_end run_waves(struct search *search, size_t budget) {
  const struct strings *queue = &search->branches.schedules;
  for (size_t next = 0; next < queue->count;) {
    if (search->cut_off_count >= MOST_CUT_OFF) {
      return SEARCH_CUT_OFF;
    }
    if (search->findings.runs >= budget ||
        search->findings.count >= MOST_ORDERS) {
      return SEARCH_OUT_OF_BUDGET;
    }
    size_t count = 0;
    for (; count < WAVE && next < queue->count &&
           search->findings.runs + count < budget;
         count++) {
      schedule_parse(queue->items[next++], &search->wave[count].schedule);
    }
    parallel_for(search->workers, count, run_in_wave, search);
    for (size_t i = 0; i < count; i++) {
      take_run(search, &search->wave[i]);
    }
  }
  if (search->cut_off_count > 0) {
    return SEARCH_CUT_OFF;
  }
  return search->branches.has_gaps ? SEARCH_TOO_LONG : SEARCH_COMPLETE;
}

// Drops each step that the output does not need, so that the reason is short.
static void simplify(void *context, size_t index, size_t worker) {
  struct search *search = context;
  struct order *order = &search->findings.orders[index];
  // With no steps at all it would be the first order, which it is not.
  for (size_t i = 0; i < order->schedule.count && order->schedule.count > 1;) {
    struct order simpler = *order;
    schedule_drop(&simpler.schedule, i);
    run_order(search, &simpler, worker);
    if (prints_the_same(&simpler, order)) {
      *order = simpler;
    } else {
      i++;
    }
  }
}

// Replays each order with nothing running beside it.
static bool all_replay(const struct search *search) {
  for (size_t i = 0; i < search->findings.count; i++) {
    const struct order *order = &search->findings.orders[i];
    struct order again = *order;
    if (!is_cut_off(order)) {
      run_order(search, &again, 0);
    }
    if (!prints_the_same(&again, order)) {
      return false;
    }
  }
  return true;
}

static size_t total_ms(const struct schedule *schedule) {
  size_t total = 0;
  for (size_t i = 0; i < schedule->count; i++) {
    const struct step *step = &schedule->steps[i];
    total += step->kind <= JOB_TAKES ? step->value : 0;
  }
  return total;
}

static int by_ordinariness(const void *left, const void *right) {
  const struct order *a = left;
  const struct order *b = right;
  const size_t keys[][2] = {
      {a->schedule.count, b->schedule.count},
      {total_ms(&a->schedule), total_ms(&b->schedule)},
      {a->found_at, b->found_at},
  };
  for (size_t i = 0; i < COUNT_OF(keys); i++) {
    if (keys[i][0] != keys[i][1]) {
      return keys[i][0] < keys[i][1] ? -1 : 1;
    }
  }
  return 0;
}

static struct findings search_with(struct search *search, size_t budget) {
  struct findings *findings = &search->findings;
  findings->orders = allocate(MOST_ORDERS + WAVE, sizeof *findings->orders);
  struct order ordinary = {0};
  run_order(search, &ordinary, 0);
  keep_if_new(search, &ordinary);
  if (is_cut_off(&ordinary) || !all_replay(search)) {
    findings->end =
        is_cut_off(&ordinary) ? SEARCH_CUT_OFF : SEARCH_UNREPEATABLE;
    return *findings;
  }
  search->branches.most = budget + WAVE; // More than can be run.
  strings_add(&search->branches.schedules, "jobs+0");
  findings->end = run_waves(search, budget);
  parallel_for(search->workers, findings->count, simplify, search);
  qsort(findings->orders, findings->count, sizeof *findings->orders,
        by_ordinariness);
  if (!all_replay(search)) {
    findings->end = SEARCH_UNREPEATABLE;
  }
  return *findings;
}

struct findings search_orders(const char *program, size_t budget,
                              struct runner *runners[PARALLEL_MOST_WORKERS]) {
  struct findings findings =
      search_with(&(struct search){program, runners, parallel_cores()}, budget);
  if (findings.end == SEARCH_UNREPEATABLE && findings.runs > 1) {
    // Runs side by side may have met over a file or a port.
    findings = search_with(&(struct search){program, runners, 1}, budget);
  }
  return findings;
}
