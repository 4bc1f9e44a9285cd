# The fuzzers in tests/fuzz/, built by clang with libFuzzer, ASan and UBSan. docs/fuzzing.md has more.

FUZZ_SECONDS ?= 600
FUZZ_BUILD = $(BUILD)/fuzz
FUZZ_CC ?= clang

# The order parser has a run for each game.
GAMES := $(sort $(patsubst engine/%/rules.c,%,$(wildcard engine/*/rules.c)))
FUZZ_RUNS ?= mail $(GAMES:%=orders-%) templates records
fuzzer_of = $(firstword $(subst -, ,$(1)))

.PHONY: fuzz fuzz-short fuzzers

## fuzz: run each fuzzer for FUZZ_SECONDS (600); FUZZ_RUNS='mail orders-ug' picks runs
fuzz: $(FUZZ_RUNS:%=fuzz-long-%)

## fuzz-short: a short run of each fuzzer, from its seeds and with a fixed random seed
fuzz-short: $(FUZZ_RUNS:%=fuzz-short-%)

fuzzers:
	$(call packages,install,build clang)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' \
		CFLAGS='-O1 -g $(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(sort $(foreach run,$(FUZZ_RUNS),$(FUZZ_BUILD)/fuzzers/$(call fuzzer_of,$(run))))

$(BUILD)/fuzzers/%: $(BUILD)/objects/tests/fuzz/%.o $(BUILD)/objects/tests/fuzz/harness.o \
		$(BUILD)/objects/tests/fuzz/samples.o $(BUILD)/libpbem.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(wildcard $(BUILD)/objects/tests/fuzz/*.d)

# $(call run_fuzzer,FOLDER,FLAGS) prints one line, or the end of the log if something was found.
run_fuzzer = @mkdir -p $(1); \
	FUZZ_FOLDER=$(1) FUZZ_RULES=$(word 2,$(subst -, ,$*)) \
		$(FUZZ_BUILD)/fuzzers/$(call fuzzer_of,$*) $(1)/corpus -dict=$(1)/words \
		-artifact_prefix=$(1)/ -timeout=30 $(2) >$(1)/log 2>&1 || \
		{ tail -n 60 $(1)/log; echo '$*: failed; see $(1)/log'; exit 1; }; \
	echo "$*: $$(tail -n 1 $(1)/log), nothing found"

# A long run keeps its corpus, and the next goes on from there.
fuzz-long-%: fuzzers
	$(call run_fuzzer,$(FUZZ_BUILD)/long/$*,-max_total_time=$(FUZZ_SECONDS))

fuzz-short-%: fuzzers
	@rm -rf $(FUZZ_BUILD)/short/$*
	$(call run_fuzzer,$(FUZZ_BUILD)/short/$*,-seed=1 -runs=3000 -max_total_time=30)
