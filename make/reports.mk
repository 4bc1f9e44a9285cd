# The checks of reports that need more than a compiler.

.PHONY: mustache-spec test-browser

## mustache-spec: hold the renderer to the Mustache specification's cases in SPEC=DIR
# The specification's optional modules, whose names start with ~, are left out.
mustache-spec: $(BUILD)/tests/mustache/spec
	@test -d '$(SPEC)' || { echo 'Name the folder of cases: make mustache-spec SPEC=DIR' >&2; exit 64; }
	@$< '$(SPEC)'/[a-z]*.json

## test-browser: check reports and chronicles in Chromium; SCREENSHOTS=DIR keeps pictures of them
test-browser:
	$(call packages,install,build run test browser)
	@$(MAKE) -s $(SUBMAKE) all
	@$(call run_suite,browser)
