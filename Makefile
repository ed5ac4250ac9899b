# `make` sets up, builds, grades and says what to do next.
# `make test` runs every test. book/manual/ describes the other targets.

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all programs test test-class bench soak mutate clean

all: programs
	@./loopbook editor
	@./loopbook welcome

include autograder/setup/toolchain.mk

CC := $(TOOLCHAIN)/bin/gcc
CXX := $(TOOLCHAIN)/bin/g++
NODE := $(TOOLCHAIN)/bin/node

# Callbacks have the signatures that their callers fix, so unused parameters
# are the rule here.
WARNINGS := -Wall -Wextra -Wshadow -Wno-unused-parameter \
  -Wno-missing-field-initializers
RUNTIME_INCLUDES := $(addprefix -iquote exercises/runtime/,base modules top)
C_FLAGS := -std=gnu17 -D_GNU_SOURCE $(WARNINGS) $(RUNTIME_INCLUDES) \
  -iquote autograder -isystem $(TOOLCHAIN)/include
CXX_FLAGS := -std=c++20 -fno-rtti -fno-exceptions -Wall -Wextra \
  -Wno-unused-parameter -isystem $(TOOLCHAIN)/include/node

RUN_TESTS := $(NODE) --test --test-reporter=./autograder/tests/reporter.js \
  --test-concurrency=2
TESTS ?= $(wildcard autograder/tests/*.test.js exercises/runtime/tests/*.test.js)

# A kit (`./loopbook handout`) has prebuilt/ in place of solutions/.
IS_KIT := $(wildcard prebuilt/processor)

include exercises/runtime/runtime.mk
include $(if $(IS_KIT),autograder/pack/kit.mk,autograder/grader.mk)
include book/book.mk
include autograder/setup/lint.mk

loopbook: build/bin/loopbook
	@ln -sf $< $@

# make would judge a link by its target's age, so this one has no prerequisite
# but an order. It leads through build/toolchain, and never goes stale.
build/grader/addr2line: | $(TOOLCHAIN_READY)
	@mkdir -p $(@D)
	@ln -sf ../toolchain/bin/$$($(CC) -dumpmachine)-addr2line $@

# `make test TESTS=FILE...` runs some of them.
test: programs build/debugger.ready
	@$(RUN_TESTS) $(TESTS)

# These are slow, and so no part of `make test`.
soak: programs
	@$(NODE) autograder/tests/soak.js $(VERDICTS)

mutate: programs
	@$(NODE) autograder/tests/mutate.js

bench: programs
	@$(NODE) autograder/bench/bench.js $(PARTS)

test-class: programs
	@$(NODE) autograder/tests/big-class.js

clean:
	rm -rf build loopbook
