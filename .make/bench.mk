# Benchmarks. Each file in tests/bench/ is a program that prints its figures as Markdown, and fails
# when it misses a target. Those that time the whole program find it in $OWLBEAST.
# `make bench` runs them all (ONLY=seek for one), and keeps what they print in $(BUILD)/bench.
# ROW=TEXT runs only the rows whose names contain that text, in the benchmarks that have named rows.

BENCH_NAMES := $(basename $(notdir $(sort $(wildcard tests/bench/*.c))))
BENCHES := $(addprefix $(BUILD)/bench/,$(or $(ONLY),$(BENCH_NAMES)))
MEASURE := $(call objects,tests/measure/*.c)

# The first release is built from the project's history, to be timed side by side with this build.
RELEASE_1_COMMIT = ace5d62
RELEASE_1 ?= $(BUILD)/release-1/build/owlbeast

.PHONY: bench

bench:
	@$(SETUP) ncurses terminfo libtcod valgrind
	@$(MAKE) --no-print-directory -s all $(BENCHES) $(RELEASE_1)
	@export OWLBEAST='$(abspath $(BUILD))/owlbeast' OWLBEAST_RELEASE_1='$(abspath $(RELEASE_1))' \
	  OUTSIDE_MAPS='$(OUTSIDE_MAPS)' ROW='$(ROW)'; failed=0; \
	for bench in $(BENCHES); do \
	  echo "== $${bench##*/}"; $$bench >$$bench.md || failed=1; cat $$bench.md; echo; \
	done; exit $$failed

$(BUILD)/release-1/build/owlbeast: $(BUILD)/flags
	@if git cat-file -e $(RELEASE_1_COMMIT) 2>/dev/null; then \
	  mkdir -p $(BUILD)/release-1 && git archive $(RELEASE_1_COMMIT) | tar -xC $(BUILD)/release-1 && \
	  $(MAKE) $(QUIETLY) -C $(BUILD)/release-1 BUILD=build all && touch $@; \
	else \
	  echo "Commit $(RELEASE_1_COMMIT) is not in this copy's history, so release 1 will not be timed."; \
	fi

$(addprefix $(BUILD)/bench/,$(BENCH_NAMES)): $(BUILD)/bench/%: $(BUILD)/tests/bench/%.o \
		$(MEASURE) $(CORE)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ -ltcod $(LDLIBS)

# This one draws the game screen itself.
$(BUILD)/bench/forecast: $(call objects,src/ui/*/*.c)
$(BUILD)/bench/forecast: LDLIBS += $(CURSES_LIBS)

# This one shares its cases with a test.
$(BUILD)/bench/rules: $(BUILD)/tests/support/rule_cases.o
