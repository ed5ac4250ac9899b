# `make starters` writes exercises/ from solutions/, for those who write
# exercises. `make lint` fails when a committed starter is out of date.

.PHONY: starters lint-starters

# $$starter is the file in exercises/, and $$fresh is what it ought to be.
for_each_starter = for manifest in autograder/checks/*/manifest.json; do \
    name=$$(basename "$$(dirname "$$manifest")"); \
    starter=$$(echo solutions/*/$$name.c | sed 's/^solutions/exercises/'); \
    fresh=build/starters/$$name.c; \
    mkdir -p build/starters "$$(dirname "$$starter")"; \
    build/bin/loopbook-author starter $$name >$$fresh || exit 1; \
    $1; \
  done

# A file that differs may be somebody's work, so it is set aside and not lost.
starters: build/bin/loopbook-author
	@$(call for_each_starter,cmp -s $$fresh $$starter || \
	  cp --verbose --backup=numbered $$fresh $$starter)

lint: lint-starters
lint-starters: build/bin/loopbook-author
	@$(call for_each_starter,cmp -s $$fresh $$starter || \
	  { echo "$$starter is out of date: run make starters"; exit 1; })
