# Reports: the libraries that pictures need beside cairo, and the checks that need more than a
# compiler.

PICTURE_PACKAGES := freetype2 fontconfig libpng
LIBRARY_CFLAGS += $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(PICTURE_PACKAGES) 2>/dev/null))
LDLIBS += $(shell pkg-config --libs $(PICTURE_PACKAGES) 2>/dev/null)
