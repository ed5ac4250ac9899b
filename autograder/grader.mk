# ./loopbook, and under build/grader/ everything that it runs.

GRADER := build/grader
comma := ,
EXERCISE_NAMES := $(notdir $(basename $(SOLUTIONS)))

programs: loopbook build/bin/loopbook-author $(GRADER)/version

# Generated programs are written under build/, and need the same shelter.
programs: build/package.json
build/package.json: autograder/package.json
	@mkdir -p $(@D)
	@cp $< $@

# The two command-line programs. They share all but their main().

GRADER_FOLDERS := common course confine compile run generate judge explore \
  report trace pack classroom cli
GRADER_SOURCES := autograder/sim/schedule.c $(filter-out %/main.c,\
  $(wildcard $(GRADER_FOLDERS:%=autograder/%/*.c)))
GRADER_OBJECTS := $(GRADER_SOURCES:%.c=build/release/%.o)
WARDEN_OBJECTS := $(patsubst %.c,build/release/%.o,\
  $(wildcard autograder/confine/warden/*.c) $(addprefix autograder/,\
    confine/landlock.c common/fail.c common/file.c common/text.c))
AUTHOR_OBJECTS := $(patsubst %.c,build/release/%.o,\
  $(wildcard autograder/author/*.c))

build/bin/loopbook: $(GRADER_OBJECTS) build/release/autograder/cli/main.o
build/bin/loopbook-author: $(GRADER_OBJECTS) $(AUTHOR_OBJECTS)
build/bin/loopbook build/bin/loopbook-author:
	@echo "link $@"
	@mkdir -p $(@D)
	@$(CC) -o $@ $^ -ljansson -lcrypto -larchive

$(GRADER)/warden: $(WARDEN_OBJECTS)
	@mkdir -p $(@D)
	@$(CC) -o $@ $^ -lseccomp

# Each solution is a library of its own, so that a learner's file can take its
# place with no other change. `loopbook` builds answers with the same flags.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all \
  -fno-omit-frame-pointer
WATCH_ALLOCATION := $(addprefix -Wl$(comma)--wrap=,\
  malloc calloc realloc reallocarray strdup strndup free)
LIBRARY_FLAGS := $(C_FLAGS) -O0 -g -pipe -fPIC -shared -nostdlib $(SANITIZE) \
  $(WATCH_ALLOCATION) -Wl,-z,now
MODULE_FLAGS := $(LIBRARY_FLAGS) -fsanitize-coverage=trace-pc \
  -ftrivial-auto-var-init=pattern -Werror=return-type -Wno-shadow
HEADERS := $(wildcard $(RUNTIME)/base/*.h $(RUNTIME)/modules/*.h)

module_of = $(1:%=$(GRADER)/modules/libloopbook_%.so)
MODULES := $(call module_of,$(EXERCISE_NAMES))
PLUGGED_IN := $(filter-out $(MINIATURES),$(EXERCISE_NAMES))

$(GRADER)/module.flags: Makefile autograder/grader.mk $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@echo '$(MODULE_FLAGS)' >$@

$(GRADER)/library.flags: Makefile autograder/grader.mk $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@echo '$(LIBRARY_FLAGS)' >$@

# The grader never reads a solution. All it needs to know is how many
# NOT_STARTED() lines the starter has.
GAPS := $(EXERCISE_NAMES:%=$(GRADER)/gaps/%)

# Only an answer's steps are counted. The reference's would depend on such things
# as the length of the checkout's path.
define module_rule
$(GRADER)/gaps/$(notdir $(basename $1)): $1
	@mkdir -p $$(@D)
	@awk '/^ +\/\/ BEGIN SOLUTION:/ { n++ } END { print n + 0 }' $$< >$$@

$(call module_of,$(notdir $(basename $1))): $1 $(HEADERS) \
    $(GRADER)/module.flags \
    $(wildcard autograder/checks/$(notdir $(basename $1))/reference.flags)
	@mkdir -p $$(@D)
	@$(CC) $$(addprefix @,$$(filter %.flags,$$^)) \
	  -fno-sanitize-coverage=trace-pc -o $$@ $$<
endef
$(foreach solution,$(SOLUTIONS),$(eval $(call module_rule,$(solution))))

# The host: the given code with sanitizers, virtual time and a probe.

SIM_SOURCES := $(filter-out %/node_addon.c,$(wildcard autograder/sim/*.c))
HOST_SOURCES := $(filter-out %/exercise.c,$(RUNTIME_GIVEN)) $(SIM_SOURCES) \
  $(wildcard autograder/host/*.c autograder/trace/recorder/*.c) \
  $(addprefix autograder/common/,fail.c file.c text.c)
HOST_OBJECTS := $(HOST_SOURCES:%.c=build/sanitized/%.o)

build/sanitized/%.o: %.c $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@$(CC) $(C_FLAGS) -Og -g1 $(SANITIZE) -MMD -MP -c -o $@ $<

$(GRADER)/host: $(HOST_OBJECTS) $(V8_LAYER_OBJECTS) $(LIBRARY_OBJECT) \
    $(call module_of,$(PLUGGED_IN))
	@echo "link $@"
	@$(CC) -o $@ $(filter %.o,$^) $(SANITIZE) $(WATCH_ALLOCATION) -rdynamic \
	  -Wl,--wrap=lifecycle_run \
	  -Wl,-z,now -Wl,--no-as-needed -L$(GRADER)/modules \
	  $(PLUGGED_IN:%=-lloopbook_%) -lcheck -lm $(RUNTIME_LIBS)

$(GRADER)/node_sim.so: $(wildcard autograder/sim/*.[ch]) $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@$(CC) $(C_FLAGS) -O2 -fPIC -shared -o $@ $(filter %.c,$^)

# An exercise's plugin holds its Check suite and its driver. Its oracle, if it
# has one, is the same contract on the real libuv.

plugin_sources = $(filter-out %/oracle.c,$(wildcard autograder/checks/$1/*.c))
PLUGINS := $(foreach name,$(EXERCISE_NAMES),\
  $(if $(call plugin_sources,$(name)),$(GRADER)/plugins/$(name).so))
ORACLES := $(foreach name,$(EXERCISE_NAMES),$(if $(wildcard \
  autograder/checks/$(name)/oracle.c),\
  $(GRADER)/oracles/$(name)/libloopbook_$(name).so))
CHECK_INPUTS := $(HEADERS) $(GRADER)/module.flags \
  $(wildcard autograder/host/*.h autograder/sim/*.h autograder/checks/*.h \
    autograder/checks/*/*.h)

define check_rules
$(GRADER)/plugins/$1.so: $(call plugin_sources,$1) $(call module_of,$1) \
    $(CHECK_INPUTS)
	@mkdir -p $$(@D)
	@$(CC) $(LIBRARY_FLAGS) -o $$@ $$(filter %.c,$$^) -Wl,--no-as-needed \
	  -L$(GRADER)/modules -lloopbook_$1

$(GRADER)/oracles/$1/libloopbook_$1.so: autograder/checks/$1/oracle.c \
    $(CHECK_INPUTS)
	@mkdir -p $$(@D)
	@$(CC) $(LIBRARY_FLAGS) -o $$@ $$<
endef
$(foreach name,$(EXERCISE_NAMES),$(eval $(call check_rules,$(name))))

# By these `grade` knows a copy of a published answer.
programs: $(GRADER)/published
$(GRADER)/published: build/bin/loopbook-author $(SOLUTIONS) \
    $(wildcard solutions/*/*.right/*.c)
	@mkdir -p $(@D)
	@$< published >$@

# Kept verdicts are good for as long as this file stays the same. It is a hash
# of the sources, so that machines which grade one class agree on it.
$(GRADER)/version: build/bin/loopbook $(GRADER)/host $(GRADER)/node_sim.so \
    $(GRADER)/addr2line $(MODULES) $(PLUGINS) $(ORACLES) $(GAPS) \
    $(GRADER)/library.flags $(GRADER)/warden \
    $(wildcard autograder/sim/*.js autograder/grammars/* autograder/checks/* \
      autograder/checks/*/* autograder/checks/*/scenarios/*)
	@find autograder $(RUNTIME) $(wildcard solutions) -name tests -prune -o \
	  -type f -print0 | LC_ALL=C sort -z | xargs -0 cat | sha256sum >$@

-include $(patsubst %.o,%.d,$(GRADER_OBJECTS) $(AUTHOR_OBJECTS) \
  $(WARDEN_OBJECTS) $(HOST_OBJECTS)) build/release/autograder/cli/main.d

include autograder/author/starters.mk
include autograder/pack/install.mk
