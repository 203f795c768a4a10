# make fuzz: libFuzzer, under ASan and UBSan, on each reader in turn (ONLY=map|rule|replay for one).
# An input that fails is kept in $(FUZZ)/finds; $(FUZZ)/fuzz-NAME FILE runs it again.

FUZZ_SECONDS ?= 600
FUZZ = $(BUILD)/fuzz
FUZZERS = $(or $(ONLY),map rule replay)
# The longest input, in bytes. A replay holds the text of every built-in monster.
FUZZ_LENGTH_map = 2048
FUZZ_LENGTH_rule = 2048
FUZZ_LENGTH_replay = 16384

.PHONY: fuzz

fuzz:
	@$(if $(filter-out map rule replay,$(FUZZERS)),$(error ONLY must be map, rule or replay))
	@$(SETUP) clang libfuzzer ncurses
	@$(MAKE) --no-print-directory -s all
	@$(MAKE) --no-print-directory -s $(FUZZERS:%=$(FUZZ)/fuzz-%) BUILD=$(FUZZ) CC=clang \
	  CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	@$(MAKE) --no-print-directory -j1 $(FUZZERS:%=fuzz/%)

$(addprefix fuzz/,map rule replay): fuzz/%: FORCE
	@mkdir -p $(FUZZ)/corpus/$* $(FUZZ)/finds
	@sh tests/fuzz/seed $(BUILD)/owlbeast $* $(FUZZ)/seeds/$*
	$(FUZZ)/fuzz-$* -max_total_time=$(FUZZ_SECONDS) -max_len=$(FUZZ_LENGTH_$*) -timeout=10 \
	  -dict=tests/fuzz/words.dict -print_final_stats=1 -artifact_prefix=$(FUZZ)/finds/$*- \
	  $(FUZZ)/corpus/$* $(FUZZ)/seeds/$*

$(addprefix $(BUILD)/fuzz-,map rule replay): $(BUILD)/fuzz-%: \
		$(BUILD)/tests/fuzz/%.o $(BUILD)/tests/fuzz/fuzz.o $(CORE)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LDLIBS)
