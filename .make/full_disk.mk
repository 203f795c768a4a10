# The program on a file system that is really full.

.PHONY: test-full-disk

test-full-disk:
	@$(SETUP) ncurses pkg-config check vterm terminfo
	@$(MAKE) $(QUIETLY) all $(BUILD)/owlbeast-full-disk
	@sh tests/full_disk/run $(BUILD)/owlbeast-full-disk $(BUILD)/owlbeast

$(BUILD)/owlbeast-full-disk: $(call objects,tests/full_disk/*.c tests/support/*.c) \
		$(filter-out %/cli/main.o,$(FRONT)) $(CORE)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) $(LDLIBS)
