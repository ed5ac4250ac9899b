#include "judge/judge.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/fail.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "confine/confine.h"
#include "course/variants.h"
#include "judge/failure.h"
#include "judge/trial.h"

struct session {
  struct answer answer;
  struct judging judging;
  struct trials trials;
  atomic_size_t *first_failures; // For each check, the index of a trial.
  atomic_bool is_refused;
  struct runner *references[PARALLEL_MOST_WORKERS];
  struct runner *runners[PARALLEL_MOST_WORKERS];
  // Private scenarios have hosts of their own, so that an answer cannot
  // remember one and print it in a run that students get to see.
  struct runner *private_runners[PARALLEL_MOST_WORKERS];
};

// The compiler needs one core. Meanwhile the others work out expectations.
static void prepare(void *context, size_t index, size_t worker) {
  struct session *session = context;
  if (index == 0) {
    answer_build(&session->answer);
    session->is_refused = session->answer.refusal.kind != NULL;
    return;
  }
  struct trial *trial = &session->trials.items[index - 1];
  if (trial->generated != NULL && !trial->is_confirmed &&
      !session->is_refused) {
    trial_expect(trial, session->references[worker]);
  }
}

// Trials start in order, so the first of a check's to fail always runs, and
// skipping those behind it changes no result.
static void try(void *context, size_t index, size_t worker) {
  struct session *session = context;
  struct trial *trial = &session->trials.items[index];
  atomic_size_t *first =
      &session->first_failures[trial->check - session->answer.exercise->checks];
  if (*first < index) {
    return;
  }
  trial_run(trial, trial->check->is_private ? session->private_runners[worker]
                                            : session->runners[worker]);
  size_t seen = *first;
  while (trial->fault != NULL && index < seen &&
         !atomic_compare_exchange_weak(first, &seen, index)) {
  }
}

// Contracts are judged inside the host. One that does not exist cannot reach
// its end, so whatever says that it has is answering in the host's place.
static bool has_forged(const struct session *session) {
  for (size_t i = 0; i < session->trials.count; i++) {
    if (session->trials.items[i].outcome.is_forged) {
      return true;
    }
  }
  struct run decoy = {.schedule = "default", .contract = "keeps-its-order"};
  return runner_run(session->runners[0], decoy).is_finished;
}

static void run_trials(struct session *session) {
  const struct exercise *exercise = session->answer.exercise;
  session->first_failures =
      allocate(exercise->check_count, sizeof(atomic_size_t));
  for (size_t i = 0; i < exercise->check_count; i++) {
    session->first_failures[i] = SIZE_MAX;
  }
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    session->references[i] = runner_for_host(exercise, NULL);
  }
  size_t workers = session->judging.workers;
  parallel_for(workers, session->trials.count + 1, prepare, session);
  if (session->is_refused) {
    return;
  }
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    session->runners[i] =
        runner_for_host(exercise, session->answer.library_folder);
    session->private_runners[i] =
        runner_for_host(exercise, session->answer.library_folder);
  }
  parallel_for(workers, session->trials.count, try, session);
  if (confine_way() != CONFINE_NOT && has_forged(session)) {
    session->answer.refusal = (struct refusal){
        "tampering",
        "It reported a pass itself, in the grader's place. No check counts."};
    session->is_refused = true;
  }
}

// How one check came out.
struct finding {
  const char *kind;    // Of failure, or NULL if it passed.
  struct trial *trial; // That shows the failure, if one does.
  size_t runs;
};

static bool counts(const struct session *session, size_t index) {
  const struct check *check = session->trials.items[index].check;
  return index <=
         session->first_failures[check - session->answer.exercise->checks];
}

// An answer that does next to nothing leaks nothing, which earns it nothing:
// at least half of the runs must have been right.
static struct finding find_leak(const struct session *session) {
  size_t clean_runs = 0;
  for (size_t i = 0; i < session->trials.count; i++) {
    struct trial *trial = &session->trials.items[i];
    if (!counts(session, i) || trial->fault != NULL) {
      continue;
    }
    if (trial->outcome.leak != NULL) {
      return (struct finding){"leak", trial};
    }
    clean_runs++;
  }
  bool is_enough = 2 * clean_runs >= session->trials.count;
  return (struct finding){is_enough ? NULL : "unchecked"};
}

static struct finding find(const struct session *session,
                           const struct check *check) {
  if (session->is_refused) {
    return (struct finding){session->answer.refusal.kind};
  }
  if (check->kind == CHECK_LEAKS) {
    return find_leak(session);
  }
  struct finding finding = {0};
  for (size_t i = 0; i < session->trials.count && finding.kind == NULL; i++) {
    struct trial *trial = &session->trials.items[i];
    if (trial->check == check) {
      finding = (struct finding){trial->fault, trial, finding.runs + 1};
    }
  }
  return finding;
}

// Before the learner is blamed, the reference must pass the same trial. That
// run also says where in the loop each expected line belongs.
static void confirm(struct trial *trial, struct runner *reference) {
  if (trial->is_confirmed) {
    return;
  }
  struct trial control = *trial;
  trial_run(&control, reference);
  if (control.fault != NULL || control.outcome.leak != NULL) {
    struct rows story = control.outcome.story;
    for (size_t i = 0; i < story.texts.count; i++) {
      dprintf(2, "%s: %s\n", story.labels.items[i], story.texts.items[i]);
    }
    fail_grader("the reference fails the check \"%s\" too (%s). %s%s\n%s",
                trial->check->name, control.fault ? control.fault : "leak",
                control.outcome.stop_message ? control.outcome.stop_message
                                             : "",
                control.outcome.leak ? control.outcome.leak : "",
                control.outcome.report);
  }
  trial->expected = control.actual;
  trial->is_confirmed = true;
}

static json_t *explain(struct session *session, const struct check *check,
                       struct finding finding) {
  if (finding.trial == NULL) {
    return failure_of_refusal(&session->answer);
  }
  // The worker that compiled may never have started its reference.
  struct runner *reference = session->references[session->judging.workers > 1];
  if (finding.trial->generated == NULL) {
    confirm(finding.trial, reference);
  } else if (!equals(finding.kind, "not_started")) {
    trial_shrink(finding.trial, reference, session->runners[0]);
  }
  return failure_of_trial(&session->answer, session->judging.folder, check,
                          finding.trial);
}

static json_t *check_to_json(const struct check *check, int worth,
                             struct finding finding) {
  bool has_passed = finding.kind == NULL;
  return json_pack("{ss ss ss so so si ss* so*}", "name", check->name, "rule",
                   check->rule, "status", has_passed ? "passed" : "failed",
                   "score", json_points(has_passed ? worth : 0), "max_score",
                   json_points(worth), "runs", (int)finding.runs, "kind",
                   finding.kind, "private",
                   check->is_private ? json_true() : NULL);
}

static const char *status_of(const struct answer *answer, int score,
                             const json_t *failure) {
  if (failure == NULL) {
    return "passed";
  }
  bool is_untouched = score == 0 &&
                      equals(json_text(failure, "kind", ""), "not_started") &&
                      (answer->refusal.kind != NULL ||
                       !variant_is_started(answer->exercise, answer->source));
  return is_untouched ? "not_started" : "failed";
}

static json_t *sum_up(struct session *session) {
  const struct answer *answer = &session->answer;
  const struct exercise *exercise = answer->exercise;
  json_t *checks = json_array();
  json_t *failure = NULL;
  int score = 0;
  int max_score = 0;
  size_t runs = 0;
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    struct finding finding = find(session, check);
    int worth = exercise_worth(exercise, check);
    json_array_append_new(checks, check_to_json(check, worth, finding));
    max_score += worth;
    runs += finding.runs;
    if (finding.kind == NULL) {
      score += worth;
    } else if (failure == NULL && !equals(finding.kind, "unchecked")) {
      failure = explain(session, check, finding);
    }
  }
  return json_pack(
      "{ss ss so ss so so si so so so*}", "name", exercise->name, "chapter",
      exercise->chapter, "file", json_printable(answer->path), "status",
      status_of(answer, score, failure), "score", json_points(score),
      "max_score", json_points(max_score), "runs", (int)runs, "warnings",
      json_printable(answer->warnings), "checks", checks, "failure", failure);
}

static void rehearse(void *context, size_t index, size_t worker) {
  struct session *session = context;
  struct trial *trial = &session->trials.items[index];
  if (trial->generated != NULL) {
    trial_expect(trial, session->references[worker]);
    trial->is_confirmed = true;
  }
  confirm(trial, session->references[worker]);
}

const struct trials *judge_rehearse(const struct exercise *exercise,
                                    struct judging judging) {
  file_scratch();
  struct session *session = allocate(1, sizeof *session);
  session->trials = trials_plan(exercise, judging.seed);
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    session->references[i] = runner_for_host(exercise, NULL);
  }
  parallel_for(judging.workers, session->trials.count, rehearse, session);
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    runner_stop(session->references[i]);
  }
  return &session->trials;
}

json_t *judge(struct answer answer, struct judging judging) {
  file_scratch(); // Before there are threads to race for it.
  struct session session = {answer, judging};
  if (judging.rehearsed == NULL) {
    session.trials = trials_plan(answer.exercise, judging.seed);
  } else {
    size_t count = judging.rehearsed->count;
    session.trials =
        (struct trials){allocate(count, sizeof(struct trial)), count};
    memcpy(session.trials.items, judging.rehearsed->items,
           count * sizeof(struct trial));
  }
  run_trials(&session);
  json_t *result = sum_up(&session);
  for (size_t i = 0; i < PARALLEL_MOST_WORKERS; i++) {
    runner_stop(session.references[i]);
    if (session.runners[i] != NULL) {
      runner_stop(session.runners[i]);
      runner_stop(session.private_runners[i]);
    }
  }
  return result;
}

// The folders of what is private are named by their contents.
const char *judge_terms(const struct exercise *exercise, uint32_t seed) {
  struct text terms = {0};
  text_printf(&terms, "%s %u %s", course_version(), seed, exercise->folder);
  for (size_t i = 0; i < exercise->check_count; i++) {
    const struct check *check = &exercise->checks[i];
    text_printf(&terms, " %s %d", check->stem, exercise_worth(exercise, check));
  }
  return hash_text(text_string(&terms));
}
