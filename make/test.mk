# The tests. tests/run.py runs them side by side and counts them.

# ONLY=WORD keeps the test files whose paths hold that word, or one of several.
chosen = $(if $(ONLY),$(sort $(foreach file,$(1),$(foreach word,$(ONLY), \
	$(if $(findstring $(basename $(word)),$(file)),$(file))))),$(1))

CHOSEN_PROGRAMS = $(call chosen,$(UNIT_TESTS))
CHOSEN_SCRIPTS = $(call chosen,$(sort $(wildcard tests/e2e/test_*.py)))
RUN_TESTS = PBEM='$(abspath $(BUILD)/pbem)' $(PYTHON) tests/run.py --jobs $(JOBS)

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# $(call variant,gcc-O2): flags for a build of its own with that compiler and level, and no warnings.
variant = BUILD=$(BUILD)/$(1) CC=$(firstword $(subst -, ,$(1))) \
	CFLAGS='-$(lastword $(subst -, ,$(1))) -Werror'
VARIANTS := gcc-O2 gcc-O0 clang-O2 clang-O0

.PHONY: test test-programs test-sanitized test-compilers

## test: install missing packages and run the tests; ONLY=WORD picks files by path
test:
	$(call packages,install,build run test)
	@echo 'Building $(BUILD)/pbem and its tests'
	@$(MAKE) -s $(SUBMAKE) test-programs
	@$(RUN_TESTS) $(CHOSEN_SCRIPTS) $(CHOSEN_PROGRAMS)

test-programs: all $(CHOSEN_PROGRAMS)

## test-sanitized: the same tests under ASan and UBSan
test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g $(SANITIZE)'

## test-compilers: the golden games, built by gcc and clang at -O0 and -O2
test-compilers:
	@$(foreach name,$(VARIANTS), \
		$(MAKE) --no-print-directory test ONLY=golden $(call variant,$(name)) &&) true
