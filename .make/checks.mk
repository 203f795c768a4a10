# The checks beyond `make test`: style, the layer table, calls in circles, sanitizers and coverage.

C_FILES := $(sort $(wildcard src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch] tests/*/*/*.[ch]))
SANITIZE = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: lint format check-format check-layers check-circles strict strict-gcc strict-clang tidy test-sanitized
.PHONY: test-faults coverage picture

lint:
	@$(SETUP) ncurses pkg-config check vterm libtcod gcc clang clang-format clang-tidy
	@$(MAKE) --no-print-directory check-format check-layers check-circles strict tidy

format:
	@clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

check-layers:
	@sh .make/layers src

check-circles: strict-gcc
	@sh .make/circles $(patsubst %.c,$(BUILD)/strict-gcc/%.o,$(SOURCES))

strict: strict-gcc strict-clang
strict-gcc strict-clang: strict-%:
	@$(MAKE) --no-print-directory -s all BUILD=$(BUILD)/$@ CC=$* CFLAGS='-O2 -Werror'

tidy: $(addprefix tidy/,$(filter %.c,$(C_FILES)))
tidy/%: FORCE
	@found=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(CURSES_CFLAGS) $(TEST_CFLAGS) 2>&1) || \
	  { echo "$$found"; exit 1; }

# `make test` fails only a sample of a whole program's writes and allocations. This fails each.
test-faults:
	@EVERY_FAULT=1 CK_TIMEOUT_MULTIPLIER=4 $(MAKE) --no-print-directory test ONLY=faults

test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)'

coverage:
	@$(SETUP) gcc gcov
	@rm -f $(BUILD)/coverage/src/*/*.gcda $(BUILD)/coverage/src/*/*/*.gcda
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-Og --coverage'
	@gcov -n $$(find $(BUILD)/coverage/src -name '*.o' | sort) 2>/dev/null | awk -f .make/coverage.awk

# Redraws the pictures in the README and the manual.
picture:
	@$(SETUP) ncurses
	@$(MAKE) $(QUIETLY) all
	$(BUILD)/owlbeast run gate --commands 'e e e e e e e e n n wait wait' --turns 12 --format svg --why >docs/why.svg
	$(BUILD)/owlbeast run 13-bishop --commands wait --at 1 --format svg >docs/board.svg
