# Stands in for grader.mk in a kit, which has no solutions to build from. Its
# programs come ready, in prebuilt/.

KIT_PROCESSOR := $(strip $(file <prebuilt/processor))
PROCESSOR := $(shell uname -m)
ifneq ($(PROCESSOR),$(KIT_PROCESSOR))
$(error This kit is for $(KIT_PROCESSOR) processors, and this one is \
  $(PROCESSOR). Ask your instructor for a kit that `./loopbook handout` made \
  on $(PROCESSOR), or work on a machine with $(KIT_PROCESSOR))
endif

KIT_GOALS := all programs site book chapter-examples clean build/%
ifneq ($(filter-out $(KIT_GOALS),$(MAKECMDGOALS)),)
$(error A kit has only `make`, `make site`, `make book`, `make chapter-examples` and \
  `make clean`)
endif

programs: loopbook build/grader/addr2line

# A zip or a course site may have lost the files' modes.
build/bin/loopbook: $(shell find prebuilt -type f) | $(TOOLCHAIN_READY)
	@cp -R --remove-destination prebuilt/. build/
	@chmod +x build/bin/* build/grader/host build/grader/warden
	@touch $@

# The site runs the chapters' programs.
build/book/index.html: | programs
