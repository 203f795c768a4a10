# Plays the map `robots` beside the original, from Debian's bsdgames.

BSD_ROBOTS ?= /usr/games/robots

.PHONY: test-robots

test-robots:
	@BSD_ROBOTS='$(BSD_ROBOTS)' $(SETUP) ncurses pkg-config check vterm terminfo robots
	@$(MAKE) $(QUIETLY) all $(BUILD)/owlbeast-robots-test
	@BSD_ROBOTS='$(BSD_ROBOTS)' $(BUILD)/owlbeast-robots-test $(BUILD)/owlbeast

$(BUILD)/owlbeast-robots-test: $(call objects,tests/outside/bsd_robots.c tests/support/*.c) \
		$(filter-out %/cli/main.o,$(FRONT)) $(CORE)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) $(LDLIBS)
