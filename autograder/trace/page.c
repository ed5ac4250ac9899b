// A trace as a page: the files of page/, with the run inside them as JSON.
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "common/json.h"
#include "trace/recording.h"

#define PAGE_FOLDER "autograder/trace/page/"

enum { MOST_SOURCE_SIZE = 1 << 20 };

// A script's name need not be a file's. Then it has no source.
static json_t *source_of(const char *path) {
  struct stat info;
  if (stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
      info.st_size > MOST_SOURCE_SIZE || access(path, R_OK) != 0) {
    return json_null();
  }
  const char *source = file_read(path, NULL);
  source += starts_with(source, "\xEF\xBB\xBF") ? 3 : 0;
  return json_printable(replace_all(source, "\r\n", "\n"));
}

static json_t *files_of(const struct recording *recording) {
  json_t *files = json_array();
  for (uint32_t i = 0; i < recording->paths.count; i++) {
    json_array_append_new(
        files,
        json_pack("{ss so}", "name", recording_file_name(recording, i + 1),
                  "source", source_of(recording->paths.items[i])));
  }
  return files;
}

// Most texts come again and again, so a step holds an index into `texts`.
static json_int_t index_of(const char *text, json_t *indexes, json_t *texts) {
  json_t *index = json_object_get(indexes, text);
  if (index == NULL) {
    index = json_integer((json_int_t)json_array_size(texts));
    json_object_set_new(indexes, text, index);
    json_array_append_new(texts, json_string(text));
  }
  return json_integer_value(index);
}

// `steps` is one string, of eight numbers a step: far smaller than objects.
static json_t *run_to_json(const struct recording *recording,
                           const char *title) {
  json_t *indexes = json_object();
  json_t *texts = json_array();
  struct text steps = {0};
  for (size_t i = 0; i < recording->count; i++) {
    struct step_head head = recording->steps[i].head;
    text_printf(&steps,
                "%s%u,%" PRIu64 ",%" PRIu64 ",%" PRId64 ",%" PRId64
                ",%u,%u,%" JSON_INTEGER_FORMAT,
                i == 0 ? "[" : ",", head.type, head.ms, head.id, head.number,
                head.extra, head.place.file, head.place.line,
                index_of(recording->steps[i].text, indexes, texts));
  }
  text_printf(&steps, "]");
  return json_pack("{ss so so ss}", "title", title, "files",
                   files_of(recording), "texts", texts, "steps", steps.bytes);
}

// In JSON a "<" can only be inside a string, where this means the same. With
// none left, no text can close the script element that holds it.
static const char *embeddable(const json_t *data) {
  return replace_all(json_dumps(data, JSON_COMPACT), "<", "\\u003c");
}

// Each script is a CommonJS module, for the small require() in page.html.
static const char *script_bodies(void) {
  struct strings paths = file_glob(PAGE_FOLDER "*.js");
  struct text code = {0};
  for (size_t i = 0; i < paths.count; i++) {
    const char *name = paths.items[i] + strlen(PAGE_FOLDER);
    text_printf(&code, "'./%.*s'(module) {\n%s},\n", (int)strcspn(name, "."),
                name, file_read(paths.items[i], NULL));
  }
  return text_string(&code);
}

const char *recording_page(const struct recording *run,
                           const struct recording *reference,
                           const char *schedule) {
  json_t *runs = json_array();
  if (reference != NULL) {
    json_array_append_new(runs, run_to_json(reference, "The reference"));
  }
  json_array_append_new(runs, run_to_json(run, "Your loop"));
  const char *page = file_read(PAGE_FOLDER "page.html", NULL);
  page = replace_all(page, "@STYLE@", file_read(PAGE_FOLDER "page.css", NULL));
  page = replace_all(page, "@CODE@", script_bodies());
  // Last, so that nothing in the program's own text is replaced.
  return replace_all(
      page, "@DATA@",
      embeddable(json_pack("{ss so}", "schedule", schedule, "runs", runs)));
}
