# The book: its examples, the blocks that stand in its pages, and the site.
# book/manual/writing.md describes the targets.

.PHONY: chapters record-chapters chapter-examples figure book test-book

# CHAPTER narrows the build too, so one broken example stops only its chapter.
EXAMPLE_SOURCES := $(wildcard chapters/$(or $(CHAPTER),*)/examples/*.c)
example_programs = $(foreach source,$1,\
  $(subst /examples/,/,$(source:chapters/%.c=%)))
EXAMPLES := $(addprefix build/examples/,\
  $(call example_programs,$(EXAMPLE_SOURCES)))

# $1 is an example's source. One that includes a header in quotes uses the
# runtime's base; the rest are plain libuv programs.
define example_rule
build/examples/$(strip $(call example_programs,$1)): $1 $(TOOLCHAIN_READY) \
  $(if $(shell grep -l '^.include "' $1),$(RUNTIME_BASE_OBJECTS))
	@mkdir -p $$(@D)
	@$$(CC) $$(C_FLAGS) -o $$@ $$(filter %.c %.o,$$^) $$(RUNTIME_LIBS)
endef
$(foreach source,$(EXAMPLE_SOURCES),$(eval $(call example_rule,$(source))))

chapter-examples: $(EXAMPLES)

# autograder/tests/chapters.test.js runs the examples.
test: chapter-examples

chapters: programs chapter-examples
	@$(NODE) book/tools/chapters.js $(CHAPTER)

record-chapters: programs chapter-examples
	@$(NODE) book/tools/chapters.js --record $(CHAPTER)

figure: $(TOOLCHAIN_READY)
	@$(NODE) book/tools/figure.js $(FILE)

book: programs chapter-examples $(BOOK_TOOLS_READY)
	@$(NODE) book/tools/chapters.js --check $(CHAPTER)
	@rm -rf build/book
	@$(BOOK_TOOLS)/bin/pandoc lua book/site/build.lua build/book
	@echo 'The book is in build/book/index.html'

test-book: programs $(BOOK_TOOLS_READY)
	@$(RUN_TESTS) $(wildcard book/tests/*.test.js)
