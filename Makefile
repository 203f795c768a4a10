# make            build build/owlbeast; installs nothing
# make run        install what is missing, build, and play (MAP=name for another map)
# make test       install what is missing, build, and test (ONLY=NAME for one suite or folder)
# make install    into PREFIX, under DESTDIR if that is given
# docs/development.md lists the rest.

BUILD ?= build
CFLAGS ?= -O2 -g
MAP ?= classic
PKG_CONFIG ?= pkg-config

include .make/platform

WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wvla -Wpedantic $(SYSTEM_WARNINGS)
LANGUAGE = -std=c11 $(FEATURES) -pthread -Isrc
override LDLIBS += $(SYSTEM_LIBS)
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncursesw)
TEST_CFLAGS = -Itests $(shell $(PKG_CONFIG) --cflags check vterm 2>/dev/null)
TEST_LIBS = $(shell $(PKG_CONFIG) --libs check vterm 2>/dev/null)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS)
# A second make, which uses every core unless -j has been given.
QUIETLY = --no-print-directory -s $(if $(filter -j%,$(MAKEFLAGS)),,-j$(CORES))
SETUP = CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' \
	NO_INSTALL='$(NO_INSTALL)' PKG_CONFIG='$(PKG_CONFIG)' sh .make/setup

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $1)))
maps = $(sort $(wildcard maps$1/*.map))
SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
FRONT := $(call objects,src/app/*/*.c src/ui/*/*.c)
CORE := $(filter-out $(FRONT),$(call objects,$(SOURCES))) $(BUILD)/shipped.o
# Those in tests/ssh need an sshd, and have a target of their own.
SUITES := $(filter-out tests/ssh/%,$(wildcard tests/*/test_*.c tests/*/*/test_*.c))
TESTS := $(call objects,$(SUITES) tests/support/*.c tests/faults/*.c)
# Tests link tests/faults/inject.c in place of disk_fault.c, so that they can make writes fail,
# and set_clock.c in place of wall_clock.c, so that they can change the day.
FALLIBLE := $(filter-out %/disk/disk_fault.o %/store/wall_clock.o,$(FRONT)) $(CORE)

.PHONY: all run test clean FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/owlbeast

# Packages are installed before a second make looks for their flags.
run:
	@$(SETUP) ncurses
	@$(MAKE) $(QUIETLY) all
	@$(BUILD)/owlbeast play $(MAP)

test:
	@$(SETUP) ncurses pkg-config check vterm terminfo ssh
	@$(MAKE) $(QUIETLY) all $(BUILD)/owlbeast-tests
	@$(BUILD)/owlbeast-tests $(BUILD)/owlbeast $(ONLY)

clean:
	rm -rf $(BUILD)

$(BUILD)/owlbeast: $(FRONT) $(CORE)
	$(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/owlbeast-faulty: $(FALLIBLE) \
		$(call objects,tests/faults/inject.c tests/faults/set_clock.c tests/faults/program/*.c)
	$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=strndup \
	  -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/owlbeast-tests: $(TESTS) $(filter-out %/cli/main.o,$(FALLIBLE)) | $(BUILD)/owlbeast-faulty
	$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/src/ui/term/%.o: EXTRA = $(CURSES_CFLAGS)
$(BUILD)/tests/%.o: EXTRA = $(TEST_CFLAGS)
# Optimising the suites would take longer than it saves.
$(TESTS): EXTRA += -O0 -U_FORTIFY_SOURCE

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(EXTRA) -MMD -MP -c -o $@ $<

$(BUILD)/shipped.o: $(BUILD)/shipped.c $(BUILD)/flags
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/shipped.c: .make/embed maps $(wildcard src/*/*.rules src/*/*.txt maps/* maps/*/*)
	@mkdir -p $(@D)
	@{ echo '#include "load/format/shipped.h"' && sh .make/embed SHIPPED_MAPS $(call maps) && \
	  sh .make/embed SHIPPED_CAMPAIGN $(call maps,/campaign) && \
	  sh .make/embed SHIPPED_LESSONS $(call maps,/lessons) && \
	  sh .make/embed SHIPPED_CLASSICS $(call maps,/classics) && \
	  sh .make/embed SHIPPED_PUZZLE src/load/puzzle.rules && \
	  sh .make/embed SHIPPED_CONTESTS $(call maps,/contests) && \
	  sh .make/embed SHIPPED_ANSWERS $(sort $(wildcard maps/contests/*.rules)) && \
	  sh .make/embed SHIPPED_MONSTERS src/load/monsters.rules && \
	  sh .make/embed SHIPPED_ABILITIES src/load/abilities.rules && \
	  sh .make/embed SHIPPED_DESCENT src/descent/descent.rules && \
	  sh .make/embed SHIPPED_FLOORS src/descent/floors.txt && \
	  sh .make/embed SHIPPED_PIECES src/descent/pieces.txt && \
	  sh .make/embed SHIPPED_UPGRADES src/descent/upgrades.txt; } >$@

# Changes when the compiler or its flags do, so that everything is built again.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(COMPILE) $(LDFLAGS)' | cmp -s - $@ || echo '$(COMPILE) $(LDFLAGS)' >$@

include $(sort $(wildcard .make/*.mk))
-include $(wildcard $(BUILD)/*.d $(foreach tree,src tests,$(BUILD)/$(tree)/*/*.d $(BUILD)/$(tree)/*/*/*.d))
