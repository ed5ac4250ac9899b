# The book: its examples, the blocks that stand in its pages, and its three forms.
# book/manual/writing.md describes the targets.

.PHONY: chapters record-chapters chapter-examples figure site book test-book

# CHAPTER narrows the build too, so one broken example stops only its chapter.
EXAMPLE_SOURCES := $(wildcard chapters/$(or $(CHAPTER),*)/examples/*.c \
  book/guides/examples/*.c)
example_programs = $(foreach source,$1,$(subst /examples/,/,\
  $(patsubst book/%.c,%,$(source:chapters/%.c=%))))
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

# `make book` does only what an edit calls for. A stamp in BOOK_STAMPS is
# touched when anything in its folders is newer. Asking find(1), where a list of
# prerequisites would do, notices a deleted file and copes with any file name.
BOOK_STAMPS := build/book-stamps
PANDOC_LUA := $(BOOK_TOOLS)/bin/pandoc lua
BOOK_FOLDERS := $(wildcard chapters/$(or $(CHAPTER),*)/chapter.md)
BOOK_FOLDERS := $(BOOK_FOLDERS:/chapter.md=) \
  $(if $(CHAPTER),,book/guides book/manual)

# $1 is the folders to watch.
define touch_if_changed
@mkdir -p $(@D)
@[ -e $@ ] && [ -z "$$(find $1 -newer $@ -print -quit)" ] || touch $@
endef

.PHONY: book-look
$(BOOK_STAMPS)/%.changed: book-look
	$(call touch_if_changed,$*)

# What any page may list, run or link to.
$(BOOK_STAMPS)/code: book-look $(TOOLCHAIN_READY)
	$(call touch_if_changed,autograder exercises/runtime $(wildcard solutions) \
	  book/tools book/figures $(TOOLCHAIN_READY))

$(BOOK_STAMPS)/%.checked: $(BOOK_STAMPS)/%.changed $(BOOK_STAMPS)/code \
  | programs chapter-examples
	@$(NODE) book/tools/chapters.js --check \
	  $(if $(filter chapters/%,$*),$*/chapter.md,$*/*.md)
	@touch $@

# Checking the blocks takes solutions, which a kit does not have.
BOOK_CHECKED := $(if $(IS_KIT),,$(BOOK_FOLDERS:%=$(BOOK_STAMPS)/%.checked))
BOOK_TEXT := $(BOOK_STAMPS)/chapters.changed $(BOOK_STAMPS)/book.changed \
  $(BOOK_TOOLS_READY)

# The site also shows the source files that pages link to.
build/book/index.html: $(BOOK_TEXT) $(BOOK_STAMPS)/code \
  $(BOOK_STAMPS)/exercises.changed | $(BOOK_CHECKED)
	@mkdir -p $(@D)
	@find $(@D) -mindepth 1 ! -name 'loopbook.*' -delete
	@$(PANDOC_LUA) book/site/build.lua $(@D)

build/book/loopbook.pdf build/book/loopbook.epub: $(BOOK_TEXT) \
  | build/book/index.html
	@TYPST=$(BOOK_TOOLS)/bin/typst $(PANDOC_LUA) book/print/build.lua $@

site: build/book/index.html
	@echo 'The site is in $<'

book: build/book/index.html build/book/loopbook.pdf build/book/loopbook.epub
	@echo 'The book is in $<, with loopbook.pdf and loopbook.epub beside it'

test-book: programs $(BOOK_TOOLS_READY)
	@$(RUN_TESTS) $(wildcard book/tests/*.test.js)
