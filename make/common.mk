# What the other files here share, and the targets for a first look.

# Debian's own Python is the one that sees Debian's Python packages.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
ALL_RULES = $(sort $(patsubst engine/%/rules.c,%,$(wildcard engine/*/rules.c)))

# Flags for a make within make, which uses every core unless -j was given. A target that installs
# packages builds in one, since pkg-config is asked when the Makefile is read.
SUBMAKE = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

# $(call packages,check or install,JOB...), for the jobs in make/packages.txt.
packages = @CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' PYTHON='$(PYTHON)' sh make/packages $(1) $(2)

.PHONY: help demo

# Nothing is compiled until the libraries are known to be there.
$(BUILD)/generated/commands.inc $(BUILD)/objects/embedded.o: | $(BUILD)/generated/packages.found
$(BUILD)/generated/packages.found: make/packages.txt
	$(call packages,check,build)
	@mkdir -p $(@D) && touch $@

## all: build build/pbem; honours CC, CPPFLAGS, CFLAGS, LDFLAGS and BUILD
## clean: remove all that was built
## demo: install missing packages, build, and play a sample of Ug's campaign
demo:
	$(call packages,install,build run)
	@echo 'Building $(BUILD)/pbem'
	@$(MAKE) -s $(SUBMAKE) all
	$(BUILD)/pbem demo --rules ug --option campaign=yes --turns 8

## help: list these targets
help:
	@sed -n 's/^## //p' make/*.mk | \
		awk '{ target = $$1; sub(/:$$/, "", target); sub(/^[^ ]* /, ""); \
			printf "make %-16s %s\n", target, $$0 }'
