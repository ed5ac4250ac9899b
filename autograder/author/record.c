// loopbook-author record: expectations for fixed scenarios, from real Node.
#include <stdio.h>
#include <string.h>

#include "author/author.h"
#include "common/fail.h"
#include "common/file.h"
#include "course/manifest.h"
#include "judge/trial.h"

enum { LEAST_SCHEDULES = 3, MOST_SCHEDULES = 5, MOST_STEPS_TRIED = 30 };

struct recorder {
  const struct exercise *exercise;
  const struct check *check;
  struct runner *reference;
  struct runner *truth;
};

static const char *with_settling(const struct recorder *recorder,
                                 const char *schedule) {
  if (!recorder->exercise->settles) {
    return schedule;
  }
  return equals(schedule, "default") ? "settle" : format("%s,settle", schedule);
}

static struct trial observe(const struct recorder *recorder,
                            struct runner *runner, const char *schedule) {
  struct trial trial = {recorder->check,
                        {scenario_path(recorder->check, "js"), schedule}};
  trial_expect(&trial, runner);
  return trial;
}

static json_t *transcript_of(const struct recorder *recorder,
                             struct runner *runner, const char *schedule) {
  struct strings lines = observe(recorder, runner, schedule).expected.texts;
  json_t *array = json_array();
  for (size_t i = 0; i < lines.count; i++) {
    json_array_append_new(array, json_string(lines.items[i]));
  }
  return array;
}

static bool is_new(json_t *picked, const json_t *transcript) {
  const char *schedule = NULL;
  json_t *known = NULL;
  json_object_foreach(picked, schedule, known) {
    if (json_equal(known, transcript)) {
      return false;
    }
  }
  return true;
}

static void pick(const struct recorder *recorder, json_t *picked,
                 const char *schedule, bool must_be_new) {
  schedule = with_settling(recorder, schedule);
  json_t *transcript = transcript_of(recorder, recorder->reference, schedule);
  if (!must_be_new || is_new(picked, transcript)) {
    json_object_set_new(picked, schedule, transcript);
  }
}

static const char *text_of(struct step step) {
  char text[SCHEDULE_TEXT_SIZE];
  schedule_format(&(struct schedule){{step}, 1}, text);
  return format("%s", text);
}

static struct strings delays_to_try(const struct outcome *outcome,
                                    unsigned ms) {
  struct strings steps = {0};
  for (size_t i = 0; i < outcome->moment_count; i++) {
    struct moment moment = outcome->moments[i];
    if (moment.kind <= MOMENT_AFTER_JOB) {
      strings_add(&steps,
                  text_of((struct step){moment.kind, moment.number, ms}));
    }
  }
  return steps;
}

static struct strings job_steps_to_try(const struct outcome *outcome) {
  struct strings steps = {0};
  unsigned callbacks = 0;
  for (size_t i = 0; i < outcome->moment_count; i++) {
    struct moment moment = outcome->moments[i];
    callbacks += moment.kind == MOMENT_AFTER_CALLBACK;
    if (moment.kind != MOMENT_JOB_REPORTS) {
      continue;
    }
    if (steps.count == 0) {
      strings_add(&steps, "jobs+10");
      strings_add(&steps, "jobs+0");
    }
    const struct step tries[] = {
        {JOB_AFTER_JOB, moment.number, moment.number + 1},
        {JOB_AFTER_CALLBACK, moment.number, callbacks + 1},
        {JOB_TAKES, moment.number, 5},
        {JOB_ACTS_EARLY, moment.number},
    };
    for (size_t j = 0; j < COUNT_OF(tries); j++) {
      strings_add(&steps, text_of(tries[j]));
    }
  }
  return steps;
}

// Picks those of `steps` that change the output, until `room` are picked.
static void pick_telling(const struct recorder *recorder, json_t *picked,
                         struct strings steps, size_t room) {
  for (size_t i = 0; i < steps.count && i < MOST_STEPS_TRIED &&
                     json_object_size(picked) < room;
       i++) {
    pick(recorder, picked, steps.items[i], true);
  }
}

// The reference, being quick, finds the steps that change the output. If too
// few do, others fill up: it matters too that they change nothing.
static json_t *pick_schedules(const struct recorder *recorder) {
  json_t *picked = json_object();
  pick(recorder, picked, "default", false);
  struct run run = {scenario_path(recorder->check, "js"), "default"};
  struct outcome outcome = runner_run(recorder->reference, run);
  pick_telling(recorder, picked, delays_to_try(&outcome, 1), MOST_SCHEDULES);
  struct strings job_steps = job_steps_to_try(&outcome);
  pick_telling(recorder, picked, job_steps,
               json_object_size(picked) + MOST_SCHEDULES);
  // A right answer gives the same output when its jobs are slow or overtaken.
  for (size_t i = 0; i < job_steps.count && i < LEAST_SCHEDULES; i++) {
    pick(recorder, picked, job_steps.items[i], false);
  }
  for (size_t i = 0; i < recorder->check->schedules.count; i++) {
    pick(recorder, picked, recorder->check->schedules.items[i], false);
  }
  for (unsigned i = 1; i <= 2 && json_object_size(picked) < LEAST_SCHEDULES;
       i++) {
    struct strings delays = delays_to_try(&outcome, i);
    if (delays.count > 0) {
      pick(recorder, picked, delays.items[(i * delays.count) / 3], false);
    }
  }
  return picked;
}

static json_t *record_schedules(const struct recorder *recorder,
                                json_t *schedules) {
  json_t *recording = json_object();
  const char *schedule = NULL;
  json_t *unused = NULL;
  json_object_foreach(schedules, schedule, unused) {
    json_object_set_new(recording, schedule,
                        transcript_of(recorder, recorder->truth, schedule));
  }
  return recording;
}

// Returns false if the file was out of date, and `may_write` was false.
static bool record_scenario(const struct recorder *recorder, bool may_write) {
  const char *path = scenario_path(recorder->check, "json");
  json_t *old = json_load_file(path, 0, NULL);
  json_t *recording =
      record_schedules(recorder, may_write ? pick_schedules(recorder) : old);
  if (json_equal(old, recording)) {
    return true;
  }
  printf("%s %s\n", may_write ? "wrote" : "out of date:", path);
  if (may_write) {
    file_write(path, json_to_text(recording));
  }
  return may_write;
}

static int record(const struct options *options) {
  struct exercises chosen = course_select(options->words.items[0]);
  bool may_write = options->words.count == 1;
  if (!may_write && !equals(options->words.items[1], "verify")) {
    fail_usage("the second word can only be \"verify\"");
  }
  bool is_current = true;
  for (size_t i = 0; i < chosen.count; i++) {
    const struct exercise *exercise = chosen.items[i];
    struct recorder recorder = {exercise, NULL, runner_for_host(exercise, NULL),
                                runner_for_truth(exercise)};
    for (size_t j = 0; j < exercise->check_count; j++) {
      recorder.check = &exercise->checks[j];
      if (recorder.check->kind == CHECK_SCENARIO) {
        is_current &= record_scenario(&recorder, may_write);
      }
    }
    runner_stop(recorder.reference);
    runner_stop(recorder.truth);
  }
  return is_current ? EXIT_PASSED : EXIT_NOT_PASSED;
}

const struct command record_command = {
    .name = "record",
    .usage = "NAME|CHAPTER|all [verify]",
    .summary = "record what real Node prints for each fixed scenario",
    .help = "Picks schedules for each scenario, runs it under each on the\n"
            "pinned Node (or the exercise's oracle), and writes the output\n"
            "beside it. With \"verify\" it only compares, and exits 1 if a\n"
            "recording is out of date.\n",
    .options = "",
    .least_words = 1,
    .most_words = 2,
    .run = record,
};

static int record_one(const struct options *options) {
  const char *const *words = options->words.items;
  const struct exercise *exercise =
      manifest_read(format("%s/manifest.json", words[0]));
  struct check check = {.name = words[2]};
  for (size_t i = 0; i < exercise->check_count; i++) {
    if (equals(exercise->checks[i].name, check.name)) {
      check = exercise->checks[i];
    }
  }
  check.stem =
      format("%.*s", (int)(strrchr(words[1], '.') - words[1]), words[1]);
  struct recorder recorder = {exercise, &check, runner_for_host(exercise, NULL),
                              runner_for_truth(exercise)};
  json_t *recording = record_schedules(&recorder, pick_schedules(&recorder));
  const char *schedule = NULL;
  json_t *lines = NULL;
  json_object_foreach(recording, schedule, lines) {
    if (!json_equal(lines,
                    transcript_of(&recorder, recorder.reference, schedule))) {
      fail_usage("it prints one thing on Node and another on mininode, under "
                 "the schedule %s, so no answer could pass it",
                 schedule);
    }
    if (json_array_size(lines) < 2) {
      fail_usage("it prints nothing, and so would check nothing");
    }
  }
  file_write(scenario_path(&check, "json"), json_to_text(recording));
  runner_stop(recorder.reference);
  runner_stop(recorder.truth);
  return EXIT_PASSED;
}

const struct command record_one_command = {
    .name = "record-one",
    .usage = "CHECKS_FOLDER PROGRAM.js CHECK",
    .help = "Records one scenario. Reading an assignment runs this.\n",
    .options = "",
    .least_words = 3,
    .most_words = 3,
    .run = record_one,
};
