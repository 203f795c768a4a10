# Benchmarks. Each file in tests/bench/ is a program that fails when it misses its target.
# make bench ONLY=seek runs one. Those that time the whole program find it in $OWLBEAST.

BENCH_NAMES := $(basename $(notdir $(sort $(wildcard tests/bench/*.c))))
BENCHES := $(addprefix $(BUILD)/bench/,$(or $(ONLY),$(BENCH_NAMES)))

.PHONY: bench

bench: $(BENCHES) | $(BUILD)/owlbeast
	@export OWLBEAST='$(BUILD)/owlbeast'; failed=0; \
	for bench in $^; do echo "== $${bench##*/}"; $$bench || failed=1; done; exit $$failed

$(addprefix $(BUILD)/bench/,$(BENCH_NAMES)): $(BUILD)/bench/%: $(BUILD)/tests/bench/%.o $(CORE)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)
