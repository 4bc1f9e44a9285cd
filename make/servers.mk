# Tests against Courier and Postfix, which are unpacked into the build folder and never installed.

SERVERS = $(BUILD)/servers

.PHONY: test-servers

$(SERVERS)/unpacked: make/unpack make/packages.txt
	@rm -rf $(@D)
	@sh make/unpack $(@D) servers
	@touch $@

## test-servers: play by Courier's IMAP and by Postfix, which starts only as root (sudo is used)
test-servers: $(SERVERS)/unpacked
	$(call packages,install,build run test)
	@$(MAKE) -s $(SUBMAKE) all
	@$(if $(filter 0,$(shell id -u)),,sudo) env PYTHONDONTWRITEBYTECODE=1 \
		SERVERS='$(abspath $(SERVERS))' $(call run_suite,servers)
