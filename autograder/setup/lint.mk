# `make lint` checks every source file and `make format` lays them out; both
# take FILES="a.c b.js". A file that passes gets a stamp under build/lint/ and
# is checked again only when it, a header that it includes or a setting changes.
#
# Needs CC, CXX, NODE, C_FLAGS and CXX_FLAGS. Other makefiles may add
# prerequisites to `lint`; those of `lint-inputs`, such as a generated header,
# are made before any file is checked.

LINT_MAKE = --no-print-directory -f $(firstword $(MAKEFILE_LIST))
LINT_JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: lint format lint-inputs
lint-inputs: $(TOOLCHAIN_READY) $(LINT_TOOLS_READY)

lint: lint-inputs
	@$(MAKE) $(LINT_MAKE) $(LINT_JOBS) --keep-going --output-sync lint-files

format: $(LINT_TOOLS_READY)
	@$(MAKE) $(LINT_MAKE) format-files

# Only the two makes above search the tree, so no other goal pays for it.
ifneq ($(filter lint-files format-files,$(MAKECMDGOALS)),)
include autograder/setup/lint/rules.mk
endif
