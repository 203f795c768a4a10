# Hosting on real OpenSSH: a private server to try, its tests, and its benchmark.

PORT ?= 2222
SERVE_DIR ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/owlbeast/server
SSH_SUPPORT := $(call objects,tests/support/*.c tests/ssh/server.c) \
	$(filter-out %/cli/main.o,$(FRONT)) $(CORE)

.PHONY: serve test-ssh bench-ssh

serve:
	@$(SETUP) ncurses sshd ssh
	@$(MAKE) $(QUIETLY) all
	@exec sh .make/serve $(BUILD)/owlbeast '$(SERVE_DIR)' '$(PORT)' $(HOST_OPTIONS)

test-ssh bench-ssh: %-ssh:
	@$(SETUP) ncurses pkg-config check vterm terminfo sshd ssh
	@$(MAKE) $(QUIETLY) all $(BUILD)/owlbeast-ssh-$*
	@sh tests/ssh/run $(BUILD)/owlbeast-ssh-$* $(BUILD)/owlbeast

$(BUILD)/owlbeast-ssh-test: $(call objects,tests/ssh/test_*.c)
$(BUILD)/owlbeast-ssh-bench: $(call objects,tests/ssh/bench_*.c)
$(BUILD)/owlbeast-ssh-test $(BUILD)/owlbeast-ssh-bench: $(SSH_SUPPORT)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(CURSES_LIBS) $(LDLIBS)
