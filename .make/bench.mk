# Benchmarks. Each file in tests/bench/ is a program that prints its figures as Markdown, and fails
# when it misses a target. Those that time the whole program find it in $OWLBEAST.
# `make bench` runs them all (ONLY=seek for one), and keeps what they print in $(BUILD)/bench.

BENCH_NAMES := $(basename $(notdir $(sort $(wildcard tests/bench/*.c))))
BENCHES := $(addprefix $(BUILD)/bench/,$(or $(ONLY),$(BENCH_NAMES)))
MEASURE := $(call objects,tests/measure/*.c)

.PHONY: bench

bench:
	@$(SETUP) ncurses terminfo libtcod
	@$(MAKE) --no-print-directory -s all $(BENCHES)
	@export OWLBEAST='$(abspath $(BUILD))/owlbeast' OUTSIDE_MAPS='$(OUTSIDE_MAPS)'; failed=0; \
	for bench in $(BENCHES); do \
	  echo "== $${bench##*/}"; $$bench >$$bench.md || failed=1; cat $$bench.md; echo; \
	done; exit $$failed

$(addprefix $(BUILD)/bench/,$(BENCH_NAMES)): $(BUILD)/bench/%: $(BUILD)/tests/bench/%.o \
		$(MEASURE) $(CORE)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ -ltcod $(LDLIBS)

# This one draws the game screen itself.
$(BUILD)/bench/forecast: $(call objects,src/ui/*/*.c)
$(BUILD)/bench/forecast: LDLIBS += $(CURSES_LIBS)
