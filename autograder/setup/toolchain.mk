# The pinned tools. Each file pins/NAME.txt describes one environment, which
# build/NAME links to. A rule that uses one names its *_READY stamp as a
# prerequisite: that installs it on first use, and reruns the rule when the
# pins change.

ifeq ($(shell uname -s),Darwin)
$(error Loopbook needs Linux. On macOS, open this folder in the dev \
  container (.devcontainer/): see book/manual/setup.md)
endif
ifneq ($(filter 3.% 4.0 4.1,$(MAKE_VERSION)),)
$(error Loopbook needs GNU Make 4.2 or later, and this is $(MAKE_VERSION))
endif

TOOLCHAIN := build/toolchain
BOOK_TOOLS := build/book-tools
LINT_TOOLS := build/lint-tools

TOOLCHAIN_READY := $(TOOLCHAIN).ready
BOOK_TOOLS_READY := $(BOOK_TOOLS).ready
LINT_TOOLS_READY := $(LINT_TOOLS).ready

# A stamp is a copy of the pins it was made from. Comparing text, not times,
# starts no process and is not fooled by a fresh checkout of the same pins.
setup_pins = autograder/setup/pins/$(1).txt
setup_text = $(strip $(file <$(1)))
setup_equal = $(and $(findstring $(1),$(2)),$(findstring $(2),$(1)))
setup_current = $(and $(wildcard build/$(1)/.complete),$(call setup_equal,$\
  $(call setup_text,build/$(1).ready),$(call setup_text,$(setup_pins))))

SETUP_NAMES := $(basename $(notdir $(wildcard $(call setup_pins,*))))
SETUP_STALE := $(foreach name,$(SETUP_NAMES),$\
  $(if $(call setup_current,$(name)),,build/$(name).ready))

# The rules below must not become the including makefile's default goal.
SETUP_OUTER_GOAL := $(.DEFAULT_GOAL)

$(SETUP_NAMES:%=build/%.ready): build/%.ready:
	@sh autograder/setup/install.sh $(call setup_pins,$*) build/$*

.PHONY: setup-stale
$(SETUP_STALE): setup-stale

.DEFAULT_GOAL := $(SETUP_OUTER_GOAL)
