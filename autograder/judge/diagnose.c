#include "judge/diagnose.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "confine/confine.h"
#include "confine/jail.h"

static const struct {
  const char *clue;
  const char *meaning;
} meanings[] = {
    {"heap-use-after-free", "Memory was used after it had been freed."},
    {"attempting double-free", "The same memory was freed twice."},
    {"not malloc()-ed", "free() was given something that malloc() never "
                        "returned."},
    {"stack-use-after-return",
     "A local variable was used after its function had returned. Something "
     "still pointed to it."},
    {"stack-use-after-scope",
     "A local variable was used after its block had ended."},
    {"-buffer-overflow", "Memory outside an array or a struct was used."},
    {"-buffer-underflow", "Memory before the start of an array was used."},
    {"stack-overflow", "The stack ran out, as it does when functions call each "
                       "other without end."},
    {"points to the zero page", "A NULL pointer was followed."},
    {"-param-overlap", "Memory was copied onto itself; memmove() allows that."},
    {"allocation-size-too-big", "An impossibly large block was asked for."},
    {"AddressSanitizer: SEGV", "A pointer that leads nowhere was followed. It "
                               "may never have been set."},
};

static const char *rest_of_line(const char *report, const char *clue) {
  const char *at = strstr(report, clue);
  at = at == NULL ? NULL : at + strlen(clue);
  return at == NULL ? NULL : format("%.*s", (int)strcspn(at, "\n"), at);
}

// The size of the block often gives the fault away, as when a string's copy
// has no room for its final zero. Returns NULL for any other kind of crash.
static const char *describe_overrun(const char *report) {
  const char *size = rest_of_line(report, " bytes after ");
  if (size == NULL || strstr(report, "heap-buffer-overflow") == NULL) {
    return NULL;
  }
  return format("Memory outside an array or a struct was used: a %s went past "
                "the end of a %.*s-byte block.",
                strstr(report, "WRITE of size") != NULL ? "write" : "read",
                (int)strcspn(size, "-"), size);
}

const char *diagnose_crash(const struct outcome *outcome) {
  const char *report = outcome->report;
  const char *found = rest_of_line(report, "js.h: ");
  if (found != NULL) {
    return format("A rule of js.h was broken: %s.", found);
  }
  found = rest_of_line(report, "Assertion ");
  if (found == NULL) {
    found = rest_of_line(outcome->printed, "Assertion ");
  }
  if (found != NULL) {
    return format("The assertion %s", found);
  }
  found = rest_of_line(report, ": runtime error: ");
  if (found != NULL && strstr(found, "null pointer of type 'struct link'")) {
    return "A NULL pointer was followed, where a link should be. Both pointers "
           "are NULL in a link that is in no queue, and in a queue that has "
           "had neither queue_init() nor QUEUE_EMPTY.";
  }
  if (found != NULL) {
    return format("%s (%s).",
                  strstr(found, "null pointer")
                      ? "A NULL pointer was followed"
                      : "C does not define what this does",
                  found);
  }
  found = rest_of_line(report, "undefined symbol: ");
  if (found != NULL) {
    return format("%s is used, but is not defined anywhere.", found);
  }
  found = describe_overrun(report);
  if (found != NULL) {
    return found;
  }
  for (size_t i = 0; i < COUNT_OF(meanings); i++) {
    if (strstr(report, meanings[i].clue) != NULL) {
      return meanings[i].meaning;
    }
  }
  found = rest_of_line(report, "ERROR: AddressSanitizer: ");
  if (found != NULL) {
    return starts_with(found, "ABRT")
               ? "abort() was called. libuv does that when it is misused."
               : format("AddressSanitizer says: %s", found);
  }
  return outcome->signal != 0
             ? format("The process died: %s.", strsignal(outcome->signal))
             : "The process ended in the middle of the test.";
}

json_t *diagnose_place(const char *label, const struct answer *answer,
                       int line) {
  struct strings lines = split_lines(answer->source);
  bool exists = line >= 1 && (size_t)line <= lines.count;
  return json_pack(
      "{ss so si so}", "label", label, "file", json_printable(answer->path),
      "line", line, "source",
      json_printable(exists ? skip_blanks(lines.items[line - 1]) : ""));
}

// One stack of a report. A frame reads "#2 0x7f00  (library+0x12ab)".
struct stack {
  const char *label;
  struct strings own_offsets; // In the learner's library.
  const char *given_library;  // The first frame in other code of ours.
  const char *given_offset;
};

static void add_frame(struct stack *stack, const char *frame,
                      const struct answer *answer) {
  const char *open = strchr(frame, '(');
  const char *plus = open == NULL ? NULL : strstr(open, "+0x");
  if (plus == NULL) {
    return;
  }
  const char *library = format("%.*s", (int)(plus - open - 1), open + 1);
  const char *offset = format("%#llx", strtoull(plus + 1, NULL, 16));
  const char *given = strstr(library, "build/grader/");
  if (ends_with(library, exercise_library(answer->exercise, ""))) {
    strings_add(&stack->own_offsets, offset);
  } else if (stack->given_library == NULL && given != NULL &&
             strstr(given, "..") == NULL) {
    stack->given_library = equals(given, "build/grader/plugin.so")
                               ? answer->exercise->plugin
                               : given;
    stack->given_offset = offset;
  }
}

// Returns "function" and "file:line" for each offset in turn. A submission's
// debugging data is its own to write, so whatever reads that is confined too.
static struct strings look_up(const char *library, struct strings offsets) {
  bool is_confined = confine_way() != CONFINE_NOT;
  const char *tool = realpath("build/grader/addr2line", NULL);
  if (tool == NULL || !file_is_regular(library)) {
    return (struct strings){0};
  }
  struct strings command = {0};
  strings_add(&command, format("build/toolchain/bin/%s", basename(tool)));
  strings_add(&command, "--functions");
  strings_add(&command, format("--exe=%s", is_confined ? "library" : library));
  strings_add_all(&command, offsets.items);
  const char *output = "";
  if (!is_confined) {
    return split_lines(spawn_tool(command.items, &output) ? output : "");
  }
  struct jail *jail = jail_open();
  file_copy(library, jail_path(jail, "library"));
  bool has_worked = jail_run_tool(jail, command.items, &output);
  jail_close(jail);
  return split_lines(has_worked ? output : "");
}

// The innermost frame may be in an inline function from one of our headers.
static json_t *own_place(struct stack stack, const struct answer *answer) {
  const char *library =
      exercise_library(answer->exercise, answer->library_folder);
  struct strings found = look_up(library, stack.own_offsets);
  const char *file = format("/%s.c:", answer->exercise->name);
  for (size_t i = 1; i < found.count; i += 2) {
    const char *line = rest_of_line(found.items[i], file);
    if (line != NULL) {
      return diagnose_place(stack.label, answer, (int)strtol(line, NULL, 10));
    }
  }
  return NULL;
}

static json_t *given_place(struct stack stack) {
  struct strings offsets = {0};
  strings_add(&offsets, stack.given_offset);
  struct strings found = look_up(stack.given_library, offsets);
  if (found.count < 2 || strstr(found.items[1], "autograder/host/") ||
      starts_with(found.items[0], "??") || starts_with(found.items[0], "_Z")) {
    return NULL;
  }
  return json_pack("{ss so}", "label", stack.label, "given",
                   json_printable(found.items[0]));
}

static void add_place(json_t *places, struct stack stack,
                      const struct answer *answer, bool shows_given) {
  json_t *place = stack.own_offsets.count > 0 ? own_place(stack, answer) : NULL;
  if (place == NULL && shows_given && stack.given_library != NULL) {
    place = given_place(stack);
  }
  if (place != NULL) {
    json_array_append_new(places, place);
  }
}

static const char *label_of(const char *heading) {
  static const char *const labels[][2] = {
      {"freed by thread", "Freed"},
      {"allocated by thread", "Made"},
      {"is located in stack of", "Local of"},
      {"created by", ""},
  };
  for (size_t i = 0; i < COUNT_OF(labels); i++) {
    if (strstr(heading, labels[i][0]) != NULL) {
      return labels[i][1];
    }
  }
  return "At";
}

json_t *diagnose_places(const struct outcome *outcome,
                        const struct answer *answer) {
  enum { MOST_FRAMES = 24, MOST_STACKS = 8 };
  json_t *places = json_array();
  struct strings lines = split_lines(outcome->report);
  for (size_t i = 0, stacks = 0; i < lines.count && stacks < MOST_STACKS; i++) {
    if (!starts_with(skip_blanks(lines.items[i]), "#0 ")) {
      continue;
    }
    stacks++;
    struct stack stack = {label_of(i > 0 ? lines.items[i - 1] : "")};
    for (size_t j = i; j < lines.count && j < i + MOST_FRAMES &&
                       starts_with(skip_blanks(lines.items[j]), "#");
         j++) {
      add_frame(&stack, lines.items[j], answer);
    }
    if (stack.label[0] != '\0') {
      add_place(places, stack, answer, outcome->stop_kind == NULL);
    }
  }
  return places;
}
