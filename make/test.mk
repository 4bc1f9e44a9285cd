# The tests. tests/run.py runs them side by side and counts them.

# ONLY=WORD keeps the test files whose paths hold that word, or one of several.
chosen = $(if $(ONLY),$(sort $(foreach file,$(1),$(foreach word,$(ONLY), \
	$(if $(findstring $(basename $(word)),$(file)),$(file))))),$(1))

CHOSEN_PROGRAMS = $(call chosen,$(UNIT_TESTS))
SCRIPTS = $(sort $(wildcard tests/e2e/test_*.py))

# Two files run for each core, since tests spend much of their time waiting on servers and the disk.
RUN_TESTS = PBEM='$(abspath $(BUILD)/pbem)' PYTHONPATH=tests/e2e:tests/browser \
	$(PYTHON) tests/run.py --jobs $$((2 * $(JOBS)))

# $(call run_suite,FOLDER) runs the chosen Python tests of tests/FOLDER.
run_suite = $(RUN_TESTS) $(call chosen,$(wildcard tests/$(1)/test_*.py))

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# $(call variant,gcc-O2): flags for a build of its own with that compiler and level, and no warnings.
variant = BUILD=$(BUILD)/$(1) CC=$(firstword $(subst -, ,$(1))) \
	CFLAGS='-$(lastword $(subst -, ,$(1))) -Werror'
VARIANTS := gcc-O2 gcc-O0 clang-O2 clang-O0
SUITES := test-fair test-faults test-follow test-season

.PHONY: test test-programs test-sanitized test-compilers $(SUITES)

## test: install missing packages and run the tests; ONLY=WORD picks files by path
test:
	$(call packages,install,build run test)
	@echo 'Building $(BUILD)/pbem and its tests'
	@$(MAKE) -s $(SUBMAKE) test-programs
	@$(RUN_TESTS) $(call chosen,$(SCRIPTS)) $(CHOSEN_PROGRAMS)

test-programs: all $(CHOSEN_PROGRAMS)

## test-sanitized: the same tests, and runs that are killed, under ASan and UBSan
test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZE)' \
		SCRIPTS='tests/faults/test_kills.py $(SCRIPTS)'

## test-compilers: the golden games, built by gcc and clang at -O0 and -O2
test-compilers:
	@$(foreach name,$(VARIANTS), \
		$(MAKE) --no-print-directory test ONLY=golden $(call variant,$(name)) &&) true

## test-fair: try each way of cheating in a fair game, and kill its host at each step
## test-faults: kill runs, and play games through faults; SEEDS=1-200 plays more, or one again
## test-follow: try `pbem run --follow` with real servers and a real clock
## test-season: run a club for a season by real IMAP and SMTP, with no command but `pbem run`
$(SUITES): test-%:
	$(call packages,install,build run test)
	@$(MAKE) -s $(SUBMAKE) all
	@$(call run_suite,$*) $(if $(SEEDS),--limit 86400)

# The tests' own programs of one file.
TOOLS := $(addprefix tests/,bench/hash_dice bls/judge frozen/choose mustache/spec)
$(TOOLS:%=$(BUILD)/%): $(BUILD)/%: $(BUILD)/objects/%.o $(BUILD)/libpbem.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(TOOLS:%=$(BUILD)/objects/%.d)
