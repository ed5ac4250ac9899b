// Compiling an answer, and holding it to its imports and exports.
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/spawn.h"
#include "compile/answer.h"
#include "compile/symbols.h"
#include "confine/confine.h"
#include "confine/jail.h"
#include "host/watched.h"

// The last pattern that matches decides; one that starts with "!" refuses.
static bool is_allowed(struct strings patterns, const char *name) {
  bool allowed = false;
  for (size_t i = 0; i < patterns.count; i++) {
    bool refuses = patterns.items[i][0] == '!';
    if (fnmatch(patterns.items[i] + refuses, name, 0) == 0) {
      allowed = !refuses;
    }
  }
  return allowed;
}

#define NAME_OF(name, when, n) #name,
static const char *const watched_calls[] = {WATCHED_CALLS(NAME_OF)};

// The linker's option that sends each of those through the host.
static const char *watch_option(const struct exercise *exercise) {
  struct text option = {0};
  text_printf(&option, "-Wl");
  for (size_t i = 0; i < COUNT_OF(watched_calls); i++) {
    if (!is_allowed(exercise->may_block, watched_calls[i])) {
      text_printf(&option, ",--wrap=%s", watched_calls[i]);
    }
  }
  return text_string(&option);
}

// A watched call may be imported anywhere, so that the learner hears why it is
// wrong and not merely that it is refused.
static struct strings allowed_imports(const struct exercise *exercise) {
  struct strings patterns = {0};
  for (size_t i = 0; i < COUNT_OF(watched_calls); i++) {
    strings_add(&patterns, watched_calls[i]);
  }
  struct strings lines =
      split_lines(file_read("autograder/checks/imports.txt", NULL));
  for (size_t i = 0; i < lines.count; i++) {
    char *rest = format("%s", lines.items[i][0] == '#' ? "" : lines.items[i]);
    while (rest != NULL) {
      strings_add(&patterns, strsep(&rest, " "));
    }
  }
  for (size_t i = 0; i < exercise->imports.count; i++) {
    strings_add(&patterns, exercise->imports.items[i]);
  }
  return patterns;
}

static int line_that_uses(const char *source, const char *name) {
  struct strings lines = split_lines(source);
  for (size_t i = 0; i < lines.count; i++) {
    const char *use = find_word(lines.items[i], name);
    const char *comment = strstr(lines.items[i], "//");
    if (use != NULL && (comment == NULL || use < comment)) {
      return (int)i + 1;
    }
  }
  return 0;
}

static struct refusal check_imports(const struct answer *answer,
                                    struct strings imports) {
  struct strings patterns = allowed_imports(answer->exercise);
  for (size_t i = 0; i < imports.count; i++) {
    const char *name = imports.items[i];
    if (!is_allowed(patterns, name)) {
      return (struct refusal){
          .kind = "forbidden_call",
          .message = format(
              "The file uses %s, which it does not define, and which this "
              "exercise may not take from elsewhere. What it may use is listed "
              "in autograder/checks/imports.txt and under \"imports\" in "
              "%s/manifest.json.",
              name, answer->exercise->folder),
          .line = line_that_uses(answer->source, name)};
    }
  }
  return (struct refusal){0};
}

static struct refusal check_exports(const struct answer *answer,
                                    struct strings wanted,
                                    struct strings exports) {
  struct text missing = {0};
  for (size_t i = 0; i < wanted.count; i++) {
    if (!strings_has(exports, wanted.items[i])) {
      text_printf(&missing, "%s%s()", missing.size > 0 ? ", " : "",
                  wanted.items[i]);
    }
  }
  if (missing.size == 0) {
    return (struct refusal){0};
  }
  return (struct refusal){
      "compile_error",
      format("The file does not define %s, which %s.h declares.",
             text_string(&missing), answer->exercise->name)};
}

// Whatever else the learner has left without `static` stays inside the library,
// so that it cannot take the place of a function of libuv's or of the host's.
static const char *version_script(struct strings exports) {
  struct text script = {0};
  text_printf(&script, "{ global:");
  for (size_t i = 0; i < exports.count; i++) {
    text_printf(&script, " %s;", exports.items[i]);
  }
  text_printf(&script, " local: *; };\n");
  return text_string(&script);
}

static int line_of_first_error(const char *output, const char *path) {
  struct strings lines = split_lines(output);
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    if (starts_with(line, format("%s:", path)) && strstr(line, "error: ")) {
      return (int)strtol(line + strlen(path) + 1, NULL, 10);
    }
  }
  return 0;
}

static struct strings compile_command(const struct exercise *exercise,
                                      const char *source, const char *script,
                                      const char *library) {
  struct strings command = {0};
  strings_add_all(&command, (const char *[]){
                                "build/toolchain/bin/gcc", "-iquote",
                                exercise->headers, "@build/grader/module.flags",
                                "-fmax-errors=3", watch_option(exercise),
                                format("-Wl,--version-script=%s", script),
                                source, "-o", library, NULL});
  return command;
}

// A copy is compiled, so the verdict is on exactly the text that was read, and
// no header beside the learner's file can stand in for one of ours.
static bool compile(struct answer *answer, const char *library,
                    struct strings exports) {
  const char *copy = format("%s/answer.c", answer->library_folder);
  const char *script = format("%s/exports", answer->library_folder);
  const char *name = answer->path;
  name = replace_all(replace_all(name, "\\", "\\\\"), "\"", "\\\"");
  file_write(copy, format("#line 1 \"%s\"\n%s\n", name, answer->source));
  file_write(script, version_script(exports));
  bool succeeded =
      spawn_tool(compile_command(answer->exercise, copy, script, library).items,
                 &answer->warnings);
  answer->warnings = replace_all(answer->warnings, copy, answer->path);
  return succeeded;
}

// The compiler reads whatever a file tells it to, so it gets only the headers.
static bool compile_confined(struct answer *answer, const char *library,
                             struct strings exports) {
  enum { MOST_SAID = 1 << 14 };
  const struct exercise *exercise = answer->exercise;
  const char *copy = exercise_path(exercise, "handed-in");
  struct jail *jail = jail_open();
  jail_share(jail, "build/grader/module.flags");
  jail_share(jail, "exercises/runtime/*/*.h");
  if (exercise->is_private) {
    jail_share(jail, format("%s/*.h", exercise->headers));
  }
  file_write(jail_path(jail, copy), format("%s\n", answer->source));
  file_write(jail_path(jail, "exports"), version_script(exports));
  const char *said = "";
  bool succeeded = jail_run_tool(
      jail, compile_command(exercise, copy, "exports", "answer.so").items,
      &said);
  answer->warnings =
      replace_all(format("%.*s", MOST_SAID, said), copy, answer->path);
  if (succeeded) {
    file_copy(jail_path(jail, "answer.so"), library);
  } else if (jail_excess(jail) != EXCESS_NONE) {
    answer->warnings = format("The compiler was stopped. %s\n",
                              jail_describe(jail_excess(jail)));
  }
  jail_close(jail);
  return succeeded;
}

void answer_build(struct answer *answer) {
  answer->warnings = "";
  if (answer->refusal.kind != NULL) {
    return;
  }
  const char *name = answer->exercise->name;
  struct strings wanted =
      symbols_of(
          exercise_library(answer->exercise, answer->exercise->reference))
          .exports;
  answer->library_folder = format("%s/%s", file_scratch(), name);
  const char *library =
      exercise_library(answer->exercise, answer->library_folder);
  if (!(confine_way() == CONFINE_NOT ? compile : compile_confined)(
          answer, library, wanted)) {
    answer->refusal = (struct refusal){
        "compile_error", "The file does not compile.", answer->warnings,
        line_of_first_error(answer->warnings, answer->path)};
    answer->warnings = "";
    return;
  }
  struct symbols symbols = symbols_of(library);
  answer->refusal = check_exports(answer, wanted, symbols.exports);
  if (answer->refusal.kind == NULL) {
    answer->refusal = check_imports(answer, symbols.imports);
  }
  if (answer->refusal.kind == NULL && symbols.has_resolver) {
    answer->refusal = (struct refusal){
        "forbidden_call",
        "The file has an ifunc, which would run while it is being loaded.",
        .line = line_that_uses(answer->source, "ifunc")};
  }
}
