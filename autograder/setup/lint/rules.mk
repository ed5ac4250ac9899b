# Which file gets which checks. lint.mk includes this when it is needed.

LINT_OUT := build/lint
LINT_BIN := $(LINT_TOOLS)/bin
LINT_KINDS := %.c %.h %.cc %.cpp %.hh %.hpp %.js %.cjs %.mjs %.css %.json \
  %.sh %.lua .ci/run

ifeq ($(strip $(FILES)),)
LINT_ALL := $(shell find . \( -path ./build -o -name .git \
  -o -name node_modules \) -prune -o -type f -print)
else
LINT_ALL := $(subst $(CURDIR)/,,$(FILES))
LINT_ABSENT := $(filter-out $(wildcard $(LINT_ALL)),$(LINT_ALL))
$(if $(LINT_ABSENT),$(error FILES: no such file: $(LINT_ABSENT)))
LINT_ALL := $(shell find $(LINT_ALL) -type f)
endif
LINT_ALL := $(filter $(LINT_KINDS),$(sort $(LINT_ALL:./%=%)))
LINT_ALL := $(filter-out compile_commands.json,$(LINT_ALL))

# $(call lint_having,PARTS,FILES): the files whose path holds one of the parts.
lint_having = $(foreach path,$(2),$(if $(strip \
  $(foreach part,$(1),$(findstring $(part),$(path)))),$(path)))

# Specimens break rules on purpose and keep their own layout. One whose name
# says so need not even parse.
LINT_ALL := $(filter-out $(call lint_having,syntax-error,$(LINT_ALL)),$\
  $(LINT_ALL))
# Some of their JSON is broken on purpose too, and nothing else could be checked.
LINT_ALL := $(filter-out $(call lint_having,/tests/cases/,$\
  $(filter %.json,$(LINT_ALL))),$(LINT_ALL))
LINT_SPECIMENS := $(call lint_having,/examples/ /scenarios/ /tests/cases/,$\
  $(LINT_ALL))
LINT_WRONG := $(call lint_having,wrong,$(filter solutions/%,$(LINT_ALL)))

LINT_CXX_DIRS := $(sort $(dir $(wildcard $(foreach folder,$\
  $(sort $(dir $(filter %.h,$(LINT_ALL)))),$(folder)*.cc $(folder)*.cpp))))
LINT_SOURCES := $(filter %.c %.cc %.cpp,$(LINT_ALL))
LINT_HEADERS := $(filter %.h %.hh %.hpp,$(LINT_ALL))
LINT_NATIVE := $(LINT_SOURCES) $(LINT_HEADERS)
LINT_CXX := $(filter %.cc %.cpp %.hh %.hpp,$(LINT_ALL)) \
  $(foreach header,$(LINT_HEADERS),$\
    $(if $(filter $(dir $(header)),$(LINT_CXX_DIRS)),$(header)))
LINT_WEB := $(filter %.js %.cjs %.mjs %.css %.json,$(LINT_ALL))

lint_stamps = $(patsubst %,$(LINT_OUT)/%.ok,$(sort $(1)))

.PHONY: lint-files format-files
lint-files: $(call lint_stamps,$(LINT_ALL))
	@echo "lint: no findings in $(words $(LINT_ALL)) files"

$(LINT_OUT)/%.ok: % $(LINT_TOOLS_READY) autograder/setup/lint/rules.mk
	@mkdir -p $(@D)
	@rm -f $@
	@$(LINT_CHECK)
	@touch $@

# C and C++. A header is compiled alone, to prove that it includes what it
# uses; clang-tidy sees it through the sources that include it.

LINT_COMPILER = $(CC)
LINT_FLAGS = -x c $(C_FLAGS)
$(call lint_stamps,$(LINT_CXX)): LINT_COMPILER = $(CXX)
$(call lint_stamps,$(LINT_CXX)): LINT_FLAGS = -x c++ $(CXX_FLAGS)

LINT_LAYOUT = $(LINT_BIN)/clang-format --dry-run --Werror $<
LINT_COMPILE = $(LINT_COMPILER) $(LINT_FLAGS) -Werror -fsyntax-only \
  -MMD -MP -MT $@ -MF $(@:.ok=.d)

# Clang reads the toolchain's headers, not the machine's. Warnings are left to
# GCC, which is what builds the code.
LINT_SYSROOT = $(firstword $(wildcard $(TOOLCHAIN)/*-conda-linux-gnu/sysroot))
LINT_TIDY = $(LINT_BIN)/clang-tidy --quiet $(LINT_TIDY_OPTIONS) $< -- \
  $(LINT_FLAGS) -w -fno-caret-diagnostics --sysroot=$(LINT_SYSROOT) \
  --target=$(word 3,$(subst /, ,$(LINT_SYSROOT))) \
  --gcc-toolchain=$(TOOLCHAIN) -isystem $(TOOLCHAIN)/include

# Runs a check to the end, so that one run shows every tool's findings.
lint_try = { $(1) || failed=1; };

$(call lint_stamps,$(LINT_SOURCES)): LINT_CHECK = failed=0; \
  $(call lint_try,$(LINT_LAYOUT)) \
  $(call lint_try,$(LINT_COMPILE) $< && $(LINT_TIDY)) exit $$failed
$(call lint_stamps,$(LINT_HEADERS)): LINT_CHECK = failed=0; \
  $(call lint_try,$(LINT_LAYOUT)) \
  $(call lint_try,echo 'extern int not_empty;' | \
    $(LINT_COMPILE) -include $< -) exit $$failed

$(call lint_stamps,$(LINT_SPECIMENS)): LINT_LAYOUT = true
$(call lint_stamps,$(LINT_SPECIMENS) $(LINT_WRONG)): LINT_TIDY_OPTIONS = \
  '--checks=-clang-analyzer-*,-bugprone-*,-cert-*,-misc-*'

# The flags are kept in a file, so that a change in them is noticed.
LINT_SETTINGS := $(strip $(CC) $(C_FLAGS) $(CXX) $(CXX_FLAGS))
ifneq ($(LINT_SETTINGS),$(strip $(file <$(LINT_OUT)/flags)))
$(shell mkdir -p $(LINT_OUT))
$(file >$(LINT_OUT)/flags,$(LINT_SETTINGS))
endif
$(call lint_stamps,$(LINT_NATIVE)): .clang-format .clang-tidy \
  $(LINT_OUT)/flags $(TOOLCHAIN_READY)
-include $(wildcard $(LINT_NATIVE:%=$(LINT_OUT)/%.d))

# JavaScript, CSS and JSON. Biome prints a summary even when all is well, so
# its words are shown only on failure.
$(call lint_stamps,$(LINT_WEB)): .biome.json
$(call lint_stamps,$(LINT_WEB)): LINT_CHECK = \
  $(call lint_quietly,$(LINT_BIN)/biome check --error-on-warnings $<)
lint_quietly = said=$$($(1) 2>&1) || { printf '%s\n' "$$said"; exit 1; }

# Node says whether a specimen parses: Biome reads every file as a module, and
# refuses what only CommonJS allows.
$(call lint_stamps,$(filter %.js %.cjs %.mjs,$(LINT_SPECIMENS))): \
  LINT_CHECK = $(NODE) --check $<

$(call lint_stamps,$(filter %.sh .ci/run,$(LINT_ALL))): LINT_CHECK = \
  $(LINT_BIN)/shellcheck $<

LINT_LUA := $(call lint_stamps,$(filter %.lua,$(LINT_ALL)))
$(LINT_LUA): autograder/setup/lint/selene.toml autograder/setup/lint/pandoc.yml
$(LINT_LUA): LINT_CHECK = $(LINT_BIN)/selene --no-summary \
  --config autograder/setup/lint/selene.toml $<

FORMAT_NATIVE := $(filter-out $(LINT_SPECIMENS),$(LINT_NATIVE))
FORMAT_WEB := $(filter-out $(LINT_SPECIMENS) %.json,$(LINT_WEB))
format-files:
	@$(if $(FORMAT_NATIVE),$(LINT_BIN)/clang-format -i $(FORMAT_NATIVE),:)
	@$(if $(FORMAT_WEB),$(LINT_BIN)/biome format --write $(FORMAT_WEB),:)
