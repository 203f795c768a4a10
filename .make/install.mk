# Installing, and the source and Debian packages.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^.define OWLBEAST_VERSION "\(.*\)"/\1/p' src/base/version.h)
BIN_DIR = $(DESTDIR)$(PREFIX)/bin
MAN_DIR = $(DESTDIR)$(PREFIX)/share/man/man6
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/owlbeast
COMPLETION_DIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions
DIST_FILES = .ci .clang-format .clang-tidy .gitignore .make Makefile README.md docs maps src tests

.PHONY: install uninstall dist deb test-install

install: $(BUILD)/owlbeast
	umask 022 && mkdir -p "$(BIN_DIR)" "$(MAN_DIR)" "$(COMPLETION_DIR)" \
	  "$(DOC_DIR)/docs/guides" "$(DOC_DIR)/docs/reference"
	install -m 755 $(BUILD)/owlbeast "$(BIN_DIR)/owlbeast"
	install -m 644 docs/owlbeast.6 "$(MAN_DIR)/owlbeast.6"
	install -m 644 src/app/cli/completion.bash "$(COMPLETION_DIR)/owlbeast"
	install -m 644 README.md "$(DOC_DIR)"
	install -m 644 docs/*.md docs/*.svg "$(DOC_DIR)/docs"
	install -m 644 docs/guides/*.md "$(DOC_DIR)/docs/guides"
	install -m 644 docs/reference/*.md "$(DOC_DIR)/docs/reference"

uninstall:
	rm -f "$(BIN_DIR)/owlbeast" "$(MAN_DIR)/owlbeast.6" "$(COMPLETION_DIR)/owlbeast"
	rm -rf "$(DOC_DIR)"

dist:
	@mkdir -p $(BUILD)
	tar -c -z -f $(BUILD)/owlbeast-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	  --mode=go=rX --exclude-backups --transform='s,^,owlbeast-$(VERSION)/,' $(DIST_FILES)

deb:
	@$(SETUP) ncurses dpkg-shlibdeps
	@rm -rf $(BUILD)/deb
	@$(MAKE) $(QUIETLY) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr
	@sh .make/deb $(BUILD)/deb $(VERSION)

test-install:
	@$(SETUP) ncurses git mandoc readelf lintian ssh
	@$(MAKE) $(QUIETLY) dist deb
	@sh tests/install/run $(BUILD) $(VERSION)
