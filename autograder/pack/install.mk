# `make dist` and `make install`. Both hold a fresh workbook, as `init` writes
# it: every source, and starters that nobody has edited.

.PHONY: dist install
PREFIX ?= $(HOME)/.local

# The paths reach the shell in its environment, so they may hold anything.
install: export TARGET = $(DESTDIR)$(PREFIX)

dist: build/bin/loopbook
	@rm -rf build/dist
	@build/bin/loopbook init build/dist/loopbook >/dev/null
	@tar -czf build/loopbook.tar.gz --owner=0 --group=0 --numeric-owner \
	  --mode=a+rX,go-w --sort=name -C build/dist loopbook
	@rm -rf build/dist
	@echo 'The tarball is build/loopbook.tar.gz'

install: dist
	@install -D -m 644 build/loopbook.tar.gz \
	  "$$TARGET/share/loopbook/loopbook.tar.gz"
	@install -D -m 755 autograder/pack/loopbook.sh "$$TARGET/bin/loopbook"
	@printf 'Installed %s. Next: loopbook init DIR\n' "$$TARGET/bin/loopbook"
