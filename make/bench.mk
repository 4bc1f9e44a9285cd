# The benchmarks; docs/performance.md gives their method.

.PHONY: bench

## bench: measure speed against its targets; ROWS='...' picks rows, SCALE=0.05 is a trial
bench:
	$(call packages,install,build run test bench)
	@$(MAKE) -s $(SUBMAKE) all $(BUILD)/tests/bench/hash_dice
	@PBEM='$(abspath $(BUILD)/pbem)' PYTHONPATH=tests/e2e $(PYTHON) tests/bench/run.py \
		$(if $(SCALE),--scale $(SCALE)) $(ROWS)
