# The fuzzers in tests/fuzz/, built by clang with libFuzzer, ASan and UBSan. docs/fuzzing.md has more.

FUZZ_SECONDS ?= 600
FUZZ_BUILD = $(BUILD)/fuzz
FUZZ_CC ?= clang

# The order parser has a run for each game.
FUZZ_RUNS ?= mail $(ALL_RULES:%=orders-%) templates records
fuzzer_of = $(firstword $(subst -, ,$(1)))

.PHONY: fuzz fuzz-short fuzzers

## fuzz: run each fuzzer for FUZZ_SECONDS (600); FUZZ_RUNS='mail orders-ug' picks runs
fuzz: $(FUZZ_RUNS:%=fuzz-long-%)

## fuzz-short: a short run of each fuzzer, on the same inputs every time
fuzz-short: $(FUZZ_RUNS:%=fuzz-short-%)

fuzzers:
	$(call packages,install,build clang)
	@$(MAKE) -s $(SUBMAKE) BUILD=$(FUZZ_BUILD) CC='$(FUZZ_CC)' \
		CFLAGS='-O1 -g $(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth' \
		$(sort $(foreach run,$(FUZZ_RUNS),$(FUZZ_BUILD)/fuzzers/$(call fuzzer_of,$(run))))

$(BUILD)/fuzzers/%: $(BUILD)/objects/tests/fuzz/%.o $(BUILD)/objects/tests/fuzz/harness.o \
		$(BUILD)/objects/tests/fuzz/samples.o $(BUILD)/libpbem.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -fsanitize=fuzzer $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(wildcard $(BUILD)/objects/tests/fuzz/*.d)

# $(call run_fuzzer,FOLDER,FLAGS) prints one line, or the end of the log if something was found.
run_fuzzer = @mkdir -p $(1); \
	FUZZ_FOLDER=$(1) FUZZ_RULES=$(word 2,$(subst -, ,$*)) \
		$(FUZZ_BUILD)/fuzzers/$(call fuzzer_of,$*) -dict=$(1)/words \
		-artifact_prefix=$(1)/ -timeout=30 $(2) >$(1)/log 2>&1 || \
		{ tail -n 60 $(1)/log; echo '$*: failed; see $(1)/log'; exit 1; }; \
	echo "$*: $$(tail -n 1 $(1)/log), nothing found"

# A long run keeps its corpus, and the next goes on from there.
fuzz-long-%: fuzzers
	$(call run_fuzzer,$(FUZZ_BUILD)/long/$*,$(FUZZ_BUILD)/long/$*/corpus \
		-max_total_time=$(FUZZ_SECONDS))

# Nothing that varies may steer a short run: not the clock, the order of a folder's files, or the
# addresses that comparisons and the stack's depth would show it.
SHORT_INPUTS = 3000
fuzz-short-orders-ancients fuzz-short-orders-ubonga: SHORT_INPUTS = 1500
fuzz-short-%: fuzzers
	@rm -rf $(FUZZ_BUILD)/short/$*
	$(call run_fuzzer,$(FUZZ_BUILD)/short/$*,-seed_inputs=@$(FUZZ_BUILD)/short/$*/seeds \
		-seed=1 -use_cmp=0 -runs=$(SHORT_INPUTS))
