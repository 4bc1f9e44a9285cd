# Hardening is on by default. Each measure gives way to any flag of the builder's own on its subject.

GIVEN_FLAGS = $(CPPFLAGS) $(CFLAGS) $(LDFLAGS)
unless_given = $(if $(strip $(foreach word,$(1),$(findstring $(word),$(GIVEN_FLAGS)))),,$(2))

ALL_CFLAGS += $(call unless_given,stack-protector,-fstack-protector-strong)
ALL_CFLAGS += $(call unless_given,-fPIC -fPIE -fpic -fpie -fno-pie -fno-PIE,-fPIE)
ALL_LDFLAGS += $(call unless_given,-no-pie -static,-pie)
RELRO := -Wl,-z,relro
BIND_NOW := -Wl,-z,now
ALL_LDFLAGS += $(call unless_given,norelro,$(RELRO)) $(call unless_given,lazy,$(BIND_NOW))

# Fortify needs the optimiser, and hides from the sanitizers the calls that they would check.
ifneq ($(filter-out -O0,$(lastword $(filter -O%,$(CFLAGS)))),)
ALL_CPPFLAGS += $(call unless_given,_FORTIFY_SOURCE -fsanitize,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
endif
