// Schedules, in words.
#include "report/schedule.h"

#include "report/report.h"

const char *report_ordinal(unsigned number) {
  static const char *const words[] = {"first", "second", "third", "fourth",
                                      "fifth"};
  static const char *const endings[] = {"th", "st", "nd", "rd"};
  if (number >= 1 && number <= COUNT_OF(words)) {
    return words[number - 1];
  }
  bool is_regular = number % 10 > 3 || number % 100 / 10 == 1;
  return format("%u%s", number, endings[is_regular ? 0 : number % 10]);
}

static const char *name_job(struct strings names, unsigned number) {
  return number >= 1 && number <= names.count
             ? names.items[number - 1]
             : format("the %s pool job", report_ordinal(number));
}

static const char *name_callback(unsigned number) {
  return format("the %s timer or immediate callback", report_ordinal(number));
}

static const char *describe_step(struct step step, struct strings names) {
  const char *time =
      format("%u ms %s", step.value, step.value == 1 ? "passes" : "pass");
  const char *takes =
      step.value == 0 ? "finishes at once" : format("takes %u ms", step.value);
  const char *nth = report_ordinal(step.number);
  const char *job = name_job(names, step.number);
  switch (step.kind) {
  case POINT_BEFORE_TIMER:
    return format("%s just before the %s timer is set", time, nth);
  case POINT_AFTER_TIMER:
    return format("%s just after the %s timer is set", time, nth);
  case POINT_AFTER_CALLBACK:
    return format("%s during %s", time, name_callback(step.number));
  case POINT_AFTER_JOB:
    return format("%s during the callback of %s", time, job);
  case JOBS_TAKE:
    return format("each pool job %s", takes);
  case JOB_TAKES:
    return format("%s %s", job, takes);
  case JOB_AFTER_JOB:
    return format("%s finishes before %s", name_job(names, step.value), job);
  case JOB_AFTER_CALLBACK:
    return format("%s finishes after %s", job, name_callback(step.value));
  case JOB_ACTS_EARLY:
    return format("%s does its work as soon as it starts", job);
  default:
    return format("%s before the first turn", time);
  }
}

const char *report_steps(const struct schedule *schedule,
                         struct strings job_names) {
  struct text words = {0};
  for (size_t i = 0; i < schedule->count; i++) {
    text_printf(&words, "%s%s", i > 0 ? ", and " : "",
                describe_step(schedule->steps[i], job_names));
  }
  return words.bytes;
}

const char *report_schedule(const char *schedule_text) {
  struct schedule schedule;
  return schedule_parse(schedule_text, &schedule)
             ? report_steps(&schedule, (struct strings){0})
             : NULL;
}
