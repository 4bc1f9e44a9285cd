# The results that must not change by accident.

.PHONY: golden freeze

## golden: renew the golden games in tests/golden, after a change that was meant
golden: $(BUILD)/tests/unit/games/test_golden
	PBEM_RENEW_GOLDEN=1 $<

## freeze: at a release, add tests/frozen games for each version of the rules that has none
freeze: $(BUILD)/pbem $(BUILD)/tests/frozen/choose
	$(PYTHON) tests/frozen/freeze.py $^ $(ALL_RULES)
