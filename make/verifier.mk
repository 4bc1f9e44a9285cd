# verify.html: the engine and the audit in WebAssembly, and a page around them. Its npm packages are
# installed in the build folder, as verifier/package-lock.json pins them.

VERIFIER_BUILD = $(BUILD)/verifier
NODE_MODULES = $(VERIFIER_BUILD)/node_modules
PAGE_SOURCES := $(wildcard verifier/*.ts verifier/page.* verifier/tsconfig.json)

# The three libraries that the audit needs are compiled from the system's source packages. Elsewhere
# than on Debian and Ubuntu, unpack them in a folder under these names, and name it here.
LIBRARY_SOURCES ?= $(VERIFIER_BUILD)/libraries
WASM_LIBRARIES := cjson utf8proc libsodium
SODIUM = $(LIBRARY_SOURCES)/libsodium/src/libsodium
WASM_LIBRARY_FILES = $(LIBRARY_SOURCES)/cjson/cJSON.c $(LIBRARY_SOURCES)/utf8proc/utf8proc.c \
	$(SODIUM)/crypto_hash/sha256/cp/hash_sha256_cp.c $(SODIUM)/sodium/codecs.c $(SODIUM)/sodium/utils.c

WASM_CC ?= clang
WASM_FLAGS = --target=wasm32-wasi -std=gnu11 -Os -I. -isystem $(LIBRARY_SOURCES) \
	-isystem $(LIBRARY_SOURCES)/utf8proc -isystem $(SODIUM)/include
WASM_SOURCES := verifier/bridge.c $(filter base/% engine/% pbem/audit/% pbem/render/%,\
	$(filter-out pbem/audit/simulation% pbem/render/picture/% pbem/render/chronicle%,$(SOURCES)))
WASM_OBJECTS = $(WASM_SOURCES:%.c=$(VERIFIER_BUILD)/objects/%.o) $(VERIFIER_BUILD)/objects/embedded.o

.PHONY: verifier test-verifier test-bls

## verifier: install what it needs, and build build/verify.html, the audit for a browser
verifier:
	$(call packages,install,build node wasm)
	@$(MAKE) -s $(SUBMAKE) $(BUILD)/verify.html
	@echo 'Made $(BUILD)/verify.html'

## test-verifier: try verify.html in Chromium; SCREENSHOTS=DIR keeps pictures of it
test-verifier: verifier
	$(call packages,install,run test browser)
	@$(MAKE) -s $(SUBMAKE) all
	@VERIFIER='$(abspath $(BUILD)/verify.html)' $(call run_suite,verifier)

$(LIBRARY_SOURCES)/libsodium:
	sh make/sources $(LIBRARY_SOURCES) $(WASM_LIBRARIES)

$(VERIFIER_BUILD)/objects/%.o: %.c | $(LIBRARY_SOURCES)/libsodium
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -MMD -MP -c -o $@ $<

$(VERIFIER_BUILD)/objects/embedded.o: $(BUILD)/generated/embedded.c
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -c -o $@ $<

-include $(WASM_OBJECTS:.o=.d)

# What is left undefined is for the page to supply. It stops the audit if a file is asked for.
$(VERIFIER_BUILD)/pbem.wasm: $(WASM_OBJECTS)
	$(WASM_CC) $(WASM_FLAGS) -w -DCONFIGURED -D_WASI_EMULATED_SIGNAL \
		-isystem $(SODIUM)/include/sodium -mexec-model=reactor \
		-Wl,--allow-undefined,--strip-all,--stack-first,-z,stack-size=8388608 \
		-o $@ $^ $(WASM_LIBRARY_FILES)

LICENCES = cJSON=$(abspath $(LIBRARY_SOURCES))/cjson/LICENSE \
	utf8proc=$(abspath $(LIBRARY_SOURCES))/utf8proc/LICENSE.md \
	libsodium=$(abspath $(LIBRARY_SOURCES))/libsodium/LICENSE \
	$(foreach name,@noble/curves @noble/hashes,$(name)=node_modules/$(name)/LICENSE) \
	postal-mime=node_modules/postal-mime/LICENSE.txt \
	$(addprefix wasi-libc=,$(wildcard /usr/share/doc/wasi-libc/copyright))

$(BUILD)/verify.html: $(PAGE_SOURCES) $(VERIFIER_BUILD)/pbem.wasm $(NODE_MODULES)/.package-lock.json
	cp $(PAGE_SOURCES) $(VERIFIER_BUILD)
	cd $(VERIFIER_BUILD) && PATH="node_modules/.bin:$$PATH" && tsc && \
		esbuild main.ts --bundle --minify --target=es2020 --loader:.wasm=binary \
			--log-level=warning --outfile=main.js && \
		esbuild assemble.ts --log-level=warning --outfile=assemble.mjs && \
		node assemble.mjs $(VERSION) $(LICENCES) >$(abspath $@)

$(NODE_MODULES)/.package-lock.json: verifier/package.json verifier/package-lock.json
	@mkdir -p $(VERIFIER_BUILD) && cp $^ $(VERIFIER_BUILD)
	cd $(VERIFIER_BUILD) && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

## test-bls: hold the check of BLS signatures to @noble/curves, on good and bad ones
test-bls:
	$(call packages,install,build test node)
	@$(MAKE) -s $(SUBMAKE) $(BUILD)/tests/bls/judge $(NODE_MODULES)/.package-lock.json
	@JUDGE='$(abspath $(BUILD)/tests/bls/judge)' NODE_PATH='$(abspath $(NODE_MODULES))' \
		$(call run_suite,bls)
