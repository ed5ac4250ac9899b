#include "pack/bundle.h"

#include "common/file.h"
#include "common/hash.h"
#include "pack/kit.h"
#include "pack/tree.h"

#define TEMPLATES "autograder/pack/platforms/"

struct bundle {
  const char *folder;
  const char *stage; // Where an archive's contents are laid out.
  const struct platform *platform;
  const struct assignment *assignment;
};

static const char *inside(const struct bundle *bundle, const char *path) {
  return format("%s/%s", bundle->folder, path);
}

static void add_template(const struct bundle *bundle, const char *name,
                         const char *path) {
  const char *template =
      format(TEMPLATES "%s/%s", bundle->platform->name, name);
  tree_write(path, kit_fill_in(template, bundle->assignment));
}

static void add_kit(const struct bundle *bundle, const char *path) {
  kit_write(path, bundle->assignment, !bundle->platform->is_public);
}

// The archive's name decides its format. No folder encloses its contents.
static void add_archive(const char *path, const char *contents) {
  struct strings command = {0};
  file_make_folders_of(path);
  strings_add_all(&command,
                  (const char *[]){"build/toolchain/bin/bsdtar", "-caf", path,
                                   "--uid=0", "--gid=0", "--numeric-owner",
                                   "--no-xattrs", "-C", contents, NULL});
  strings_add_all(&command, file_list(contents).items);
  tree_run_tool(command.items);
}

static void add_image(const struct bundle *bundle) {
  tree_copy(TEMPLATES "Dockerfile", inside(bundle, "image/Dockerfile"));
  tree_copy("autograder/setup/install.sh", inside(bundle, "image/install.sh"));
  tree_copy("autograder/setup/pins/toolchain.txt",
            inside(bundle, "image/toolchain.txt"));
}

static void add_self_test(const struct bundle *bundle) {
  struct exercises exercises = bundle->assignment->exercises;
  const char *folder = inside(bundle, "self-test/exercises");
  if (bundle->platform->is_public) {
    tree_write_starters(folder, exercises);
    return;
  }
  for (size_t i = 0; i < exercises.count; i++) {
    tree_copy(exercises.items[i]->solution,
              exercise_path(exercises.items[i], folder));
  }
  add_archive(inside(bundle, "self-test.zip"), file_folder(folder));
}

static void for_gradescope(const struct bundle *bundle) {
  add_kit(bundle, format("%s/loopbook", bundle->stage));
  add_template(bundle, "setup.sh", format("%s/setup.sh", bundle->stage));
  add_template(bundle, "run_autograder",
               format("%s/run_autograder", bundle->stage));
  add_archive(inside(bundle, "autograder.zip"), bundle->stage);
}

static void for_autolab(const struct bundle *bundle) {
  add_kit(bundle, format("%s/loopbook", bundle->stage));
  add_archive(inside(bundle, "autograde.tar"), bundle->stage);
  add_template(bundle, "autograde-Makefile",
               inside(bundle, "autograde-Makefile"));
  add_image(bundle);
}

// A question keeps its name and id for as long as it keeps its title, so a new
// bundle can take an old one's place, and two assignments can share a course.
static void for_prairielearn(const struct bundle *bundle) {
  enum { TIMEOUT_SECONDS = 600 };
  const char *title = bundle->assignment->title;
  const char *id =
      format("%s%s", hash_text(title), hash_text(hash_text(title)));
  const char *name = format("loopbook-%.6s", id);
  const char *server = inside(bundle, format("serverFilesCourse/%s", name));
  const char *question = inside(bundle, format("questions/%s", name));
  add_kit(bundle, format("%s/kit", server));
  add_template(bundle, "run.sh", format("%s/run.sh", server));
  add_template(bundle, "question.html", format("%s/question.html", question));
  json_t *grading = json_pack(
      "{ss ss s[s] si}", "image", "YOUR-ACCOUNT/loopbook", "entrypoint",
      format("/grade/serverFilesCourse/%s/run.sh", name), "serverFilesCourse",
      name, "timeout", TIMEOUT_SECONDS);
  const char *uuid = format("%.8s-%.4s-4%.3s-8%.3s-%.12s", id, id + 8, id + 12,
                            id + 16, id + 20);
  tree_write(
      format("%s/info.json", question),
      json_to_text(json_pack("{ss ss ss ss sb ss so}", "uuid", uuid, "title",
                             title, "topic", "Loopbook", "type", "v3",
                             "singleVariant", true, "gradingMethod", "External",
                             "externalGradingOptions", grading)));
  add_image(bundle);
}

static void for_classroom50(const struct bundle *bundle) {
  add_kit(bundle, format("%s/loopbook", bundle->stage));
  add_archive(inside(bundle, "autograder/loopbook.tar.gz"), bundle->stage);
  add_template(bundle, "autograder.py",
               inside(bundle, "autograder/autograder.py"));
}

static void for_github_actions(const struct bundle *bundle) {
  add_kit(bundle, inside(bundle, "repository"));
  add_template(bundle, "workflow.yml",
               inside(bundle, "repository/.github/workflows/loopbook.yml"));
}

void bundle_write(const char *folder, const struct platform *platform,
                  const struct assignment *assignment) {
  static const struct {
    const char *name;
    void (*write)(const struct bundle *bundle);
  } layouts[] = {
      {"gradescope", for_gradescope},         {"autolab", for_autolab},
      {"prairielearn", for_prairielearn},     {"classroom50", for_classroom50},
      {"github-actions", for_github_actions},
  };
  struct bundle bundle = {folder, format("%s/stage", file_scratch()), platform,
                          assignment};
  for (size_t i = 0; i < COUNT_OF(layouts); i++) {
    if (equals(layouts[i].name, platform->name)) {
      layouts[i].write(&bundle);
    }
  }
  add_self_test(&bundle);
  add_template(&bundle, "README.txt", inside(&bundle, "README.md"));
}
