# Reports: the libraries that pictures need beside cairo, and the checks that need more than a
# compiler.

PICTURE_PACKAGES := freetype2 fontconfig libpng zlib
LIBRARY_CFLAGS += $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PICTURE_PACKAGES) 2>/dev/null))
LDLIBS += $(shell pkg-config --libs $(PICTURE_PACKAGES) 2>/dev/null)

.PHONY: mustache-spec

$(BUILD)/tests/mustache/spec: $(BUILD)/objects/tests/mustache/spec.o $(BUILD)/libpbem.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(BUILD)/objects/tests/mustache/spec.d

## mustache-spec: hold the renderer to the Mustache specification's cases in SPEC=DIR
# The specification's optional modules, whose names start with ~, are left out.
mustache-spec: $(BUILD)/tests/mustache/spec
	@test -d '$(SPEC)' || { echo 'Name the folder of cases: make mustache-spec SPEC=DIR' >&2; exit 64; }
	@$< '$(SPEC)'/[a-z]*.json
