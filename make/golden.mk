## golden: renews the golden games in tests/golden, after a change that was meant
.PHONY: golden
golden: $(BUILD)/tests/unit/games/test_golden
	@mkdir -p tests/golden
	PBEM_RENEW_GOLDEN=1 $<
