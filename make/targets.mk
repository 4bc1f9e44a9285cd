# The campaigns' targets. Each folder of tests/targets/ is a program that prints its game's table,
# as the game's guide has it, and fails if a target is missed.

TARGET_RULES = $(or $(RULES),$(patsubst tests/targets/%/main.c,%,$(wildcard tests/targets/*/main.c)))
TARGET_SOURCES := $(wildcard tests/targets/*.c tests/targets/*/*.c)
target_objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tests/targets/*.c tests/targets/$(1)/*.c))

.PHONY: targets

## targets: measure the campaigns against their targets; RULES=ug picks one, GAMES=500 is a trial
targets:
	$(call packages,install,build)
	@$(MAKE) -s $(SUBMAKE) $(TARGET_RULES:%=$(BUILD)/tests/targets/%)
	@$(foreach rules,$(TARGET_RULES),$(BUILD)/tests/targets/$(rules) $(GAMES) &&) true

.SECONDEXPANSION:
$(BUILD)/tests/targets/%: $$(call target_objects,$$*) $(BUILD)/libpbem.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

-include $(TARGET_SOURCES:%.c=$(BUILD)/objects/%.d)
