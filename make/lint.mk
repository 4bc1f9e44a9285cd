# Formatting and static checks, for the tests as much as for the program.

TREE = $(sort $(shell find . \( -name .git -o -name .mypy_cache -o -name __pycache__ -o -path './build' \
	-o -path './$(BUILD)' \) -prune -o -type f -print | sed 's|^\./||'))
LINTED = $(if $(FILES),$(shell find $(FILES) -type f),$(TREE))

# $(call scripts,PATTERN): the files whose first line names such an interpreter.
scripts = $(shell awk 'FNR == 1 && /^\#!.*$(1)/ { print FILENAME } { nextfile }' $(LINTED))

LINTED_C = $(filter %.c %.h,$(LINTED))
LINTED_PYTHON = $(sort $(filter %.py,$(LINTED)) $(call scripts,python))
LINTED_SHELL = $(sort $(filter %.sh %.bash,$(LINTED)) $(call scripts,sh$$))

# $(call on_files,COMMAND,FILES) does nothing if there are none.
on_files = $(if $(strip $(2)),@echo '$(1)' && $(1) $(2))

LINTS := lint-format lint-python lint-shell lint-manual lint-warnings tidy
.PHONY: format layers lint $(LINTS)

## format: lay out the C with clang-format; FILES='...' picks files or folders
format:
	$(call on_files,clang-format -i,$(LINTED_C))

## lint: clang-format, clang-tidy, gcc, clang, flake8, mypy, shellcheck, mandoc
lint:
	$(call packages,install,build clang lint)
	@$(MAKE) --no-print-directory --keep-going $(LINTS)

lint-format:
	$(call on_files,clang-format --dry-run -Werror,$(LINTED_C))

lint-python:
	$(call on_files,$(PYTHON) -m flake8,$(LINTED_PYTHON))
	$(call on_files,$(PYTHON) -m mypy --strict --scripts-are-modules,\
		$(filter-out tests/%,$(LINTED_PYTHON)))

lint-shell:
	$(call on_files,shellcheck,$(LINTED_SHELL))

lint-manual:
	$(call on_files,mandoc -Tlint -Wwarning,$(filter man/%,$(LINTED)))

# Some of gcc's warnings come from its optimiser, so this takes a real build.
lint-warnings:
	@$(foreach name,gcc-O2 clang-O2,echo '$(name) -Werror' && \
		$(MAKE) -s $(SUBMAKE) --keep-going $(call variant,$(name)) \
		$(patsubst %.c,$(BUILD)/$(name)/objects/%.o,$(filter %.c,$(LINTED))) &&) true

## layers: check that folders and files depend on each other one way only
layers: all
	@$(PYTHON) make/layers.py $(BUILD)/objects $(SOURCES)

## tidy: clang-tidy alone; this and lint take FILES too
tidy:
	@echo clang-tidy
	@$(MAKE) -s $(SUBMAKE) --keep-going --output-sync $(COMMAND_LISTS) \
		$(patsubst %.c,$(BUILD)/tidy/%.passed,$(filter %.c,$(LINTED)))

# A file is checked again only when it, a header of its own or the settings have changed.
$(BUILD)/tidy/%.passed: %.c .clang-tidy tests/.clang-tidy \
		| $(COMMAND_LISTS)
	@mkdir -p $(@D)
	@$(CC) $(ALL_CPPFLAGS) -MM -MP -MT $@ -MF $(@:.passed=.d) $<
	@clang-tidy --quiet $< -- $(ALL_CPPFLAGS) -U_FORTIFY_SOURCE -std=c11 $(WARNINGS) \
		-fno-caret-diagnostics
	@touch $@

-include $(shell find $(BUILD)/tidy -name '*.d' 2>/dev/null)
