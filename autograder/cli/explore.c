// ./loopbook explore
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "common/fail.h"
#include "common/file.h"
#include "common/json.h"
#include "explore/search.h"
#include "explore/timeline.h"
#include "report/layout.h"
#include "report/schedule.h"

// In runs. One on Node costs several times as much.
enum { BUDGET = 2000, BUDGET_ON_NODE = 500, MOST_ERROR_LINES = 8 };

static const char *const end_words[] = {
    [SEARCH_COMPLETE] = "The search is complete: no further delay of a timer, "
                        "a callback or a pool job gave a new order.",
    [SEARCH_OUT_OF_BUDGET] = "The search is not complete: it reached its "
                             "budget, and there may be more.",
    [SEARCH_TOO_LONG] = "The search is not complete: the program has more "
                        "events, or longer waits, than a schedule can hold.",
    [SEARCH_CUT_OFF] = "The search is not complete: a run was cut off.",
    [SEARCH_UNREPEATABLE] =
        "The search is not complete: the program printed different things "
        "under one schedule, so these may not replay. Does it use random "
        "numbers, or leave files behind?",
};

static const char *schedule_of(const struct order *order) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(&order->schedule, text);
  return format("%s", text);
}

static const char *reason_for(const struct order *order) {
  struct timeline timeline = timeline_of(&order->outcome);
  const char *steps =
      report_steps(&order->schedule, timeline_job_names(&timeline));
  return steps == NULL ? "if nothing is delayed" : format("if %s", steps);
}

// NULL if the run ended by itself.
static const char *why_cut_off(const struct outcome *outcome) {
  if (outcome->stop_message != NULL || outcome_fault(outcome) == NULL) {
    return outcome->stop_message;
  }
  return "The program crashed. The replay shows where.";
}

static const char *errors_of(const struct outcome *outcome) {
  struct text text = {0};
  for (size_t i = 0; i < outcome->err.texts.count; i++) {
    text_printf(&text, "%s\n", outcome->err.texts.items[i]);
  }
  return text_string(&text);
}

static json_t *order_as_json(const struct order *order) {
  const struct outcome *outcome = &order->outcome;
  const char *cut_off = why_cut_off(outcome);
  // JSON can hold any output that is UTF-8 just as it is.
  json_t *exact = cut_off != NULL ? NULL
                                  : json_stringn(text_string(&outcome->written),
                                                 outcome->written.size);
  return json_pack("{s:o, s:s, s:s, s:o, s:s?}", "stdout",
                   exact != NULL ? exact : json_string(order->output),
                   "schedule", schedule_of(order), "reason", reason_for(order),
                   "exit_code",
                   cut_off ? json_null() : json_integer(outcome->exit_code),
                   "cut_off", cut_off);
}

static void print_json(struct findings findings) {
  json_t *orders = json_array();
  for (size_t i = 0; i < findings.count; i++) {
    json_array_append_new(orders, order_as_json(&findings.orders[i]));
  }
  printf("%s",
         json_to_text(json_pack("{s:b, s:s, s:i, s:o}", "complete",
                                findings.end == SEARCH_COMPLETE, "summary",
                                end_words[findings.end], "runs",
                                (int)findings.runs, "orders", orders)));
}

static void print_order(const struct order *order, size_t number,
                        const char *command) {
  const struct outcome *outcome = &order->outcome;
  printf("%s\n", paint(BOLD, format("Output %zu", number)));
  print_prose("When", reason_for(order));
  print_row("Prints", order->output[0] == '\0' ? "(nothing)" : order->output);
  if (why_cut_off(outcome) != NULL) {
    print_prose("Cut off", why_cut_off(outcome));
  } else if (outcome->exit_code != 0) {
    print_row("Exit code", format("%d", outcome->exit_code));
  }
  if (outcome->exit_code != 0 && outcome->err.texts.count > 0) {
    print_row("Errors", first_lines(errors_of(outcome), MOST_ERROR_LINES));
  }
  print_row("Replay", format("%s --schedule %s", command, schedule_of(order)));
  printf("\n");
}

static void print_text(struct findings findings,
                       const struct options *options) {
  const char *command =
      format("./loopbook run %s%s%s", shell_quote(options->words.items[0]),
             options->node ? " --node" : "", options->mine ? " --mine" : "");
  for (size_t i = 0; i < findings.count; i++) {
    print_order(&findings.orders[i], i + 1, command);
  }
  printf("%s\n", paint(BOLD, format("%zu %s in %zu %s", findings.count,
                                    findings.count == 1 ? "output" : "outputs",
                                    findings.runs,
                                    findings.runs == 1 ? "run" : "runs")));
  print_prose("", end_words[findings.end]);
}

static const char *find_program(const char *typed) {
  const char *path = realpath(cli_path(typed), NULL);
  struct stat info;
  if (path == NULL || stat(path, &info) != 0 || !S_ISREG(info.st_mode)) {
    fail_usage("%s is not a file. Give explore a JavaScript program.", typed);
  }
  return path;
}

static int explore(const struct options *options) {
  bool is_json = equals(options->format, "json");
  if (!is_json && !equals(options->format, "text")) {
    fail_usage("--format takes text or json, not \"%s\"", options->format);
  }
  if (options->node && options->mine) {
    fail_usage("--node runs real Node, so it cannot go with --mine");
  }
  const char *program = find_program(options->words.items[0]);
  file_scratch(); // Before there are threads to race for it.
  const char *own = options->mine ? run_build_own(options) : NULL;
  struct runner *runners[PARALLEL_MOST_WORKERS];
  for (size_t i = 0; i < COUNT_OF(runners); i++) {
    runners[i] = options->node ? runner_for_node() : runner_for_host(NULL, own);
    runner_serve_user(runners[i], cli_user_folder());
  }
  size_t usual_budget = options->node ? BUDGET_ON_NODE : BUDGET;
  struct findings findings = search_orders(
      program, options->runs > 0 ? options->runs : usual_budget, runners);
  for (size_t i = 0; i < COUNT_OF(runners); i++) {
    runner_stop(runners[i]);
  }
  if (is_json) {
    print_json(findings);
  } else {
    print_text(findings, options);
  }
  return EXIT_PASSED;
}

const struct command explore_command = {
    .name = "explore",
    .usage = "FILE.js [--mine|--node] [--runs N] [--format text|json]",
    .summary = "list what a program can print, and why",
    .help = "Runs the program many times, delaying timers and pool jobs, and\n"
            "lists each output once, the most ordinary first. The program\n"
            "really runs each time, in your folder, with all its effects.\n"
            "\n"
            "  --mine     use every exercise that you have started\n"
            "  --node     use real Node\n"
            "  --runs N   try N schedules at most (2000, or 500 on Node)\n"
            "  --format   text for people, json for programs\n",
    .options = "mine node runs format",
    .least_words = 1,
    .most_words = 1,
    .run = explore,
};
