# Installing and packaging. Templates are built into the program, so it needs no file beside it.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/pbem
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
# systemd looks here whether the prefix is /usr, /usr/local or ~/.local.
UNITDIR ?= $(PREFIX)/share/systemd/user

DOCUMENTS = $(wildcard README.md LICENSE*)
GUIDES = $(shell find docs -type f)
SERVICES = $(patsubst packaging/%.in,$(BUILD)/generated/%,$(wildcard packaging/*.service.in))
TARBALL = $(BUILD)/pbem-$(VERSION).tar.gz

# $(call for_each_installed,FUNCTION,PAGE) calls it with each file's mode, source and destination, so
# that install and uninstall cannot disagree. verify.html is among them unless PAGE is empty.
for_each_installed = \
	$(call $(1),755,$(BUILD)/pbem,$(BINDIR)/pbem) \
	$(call $(1),644,man/pbem.1,$(MANDIR)/man1/pbem.1) \
	$(call $(1),644,man/pbem.ini.5,$(MANDIR)/man5/pbem.ini.5) \
	$(call $(1),644,packaging/completion.bash,$(COMPLETIONDIR)/pbem) \
	$(foreach file,$(SERVICES),$(call $(1),644,$(file),$(UNITDIR)/$(notdir $(file)))) \
	$(call $(1),644,packaging/pbem.timer,$(UNITDIR)/pbem.timer) \
	$(if $(2),$(call $(1),644,$(BUILD)/verify.html,$(DOCDIR)/verify.html)) \
	$(foreach file,$(DOCUMENTS) $(GUIDES),$(call $(1),644,$(file),$(DOCDIR)/$(file)))

install_file = install -D -m $(1) $(2) "$(DESTDIR)$(3)" &&
remove_file = rm -f "$(DESTDIR)$(3)" &&

.PHONY: install uninstall dist deb test-packaging

$(BUILD)/generated/%.service: packaging/%.service.in always
	@mkdir -p $(@D) && rm -f $@
	@sed "s|@BINDIR@|$(BINDIR)|" $< >$@

## install: install the program, manuals and any verify.html under PREFIX (/usr/local); honours DESTDIR
install: all $(SERVICES)
	@$(call for_each_installed,install_file,$(wildcard $(BUILD)/verify.html)) echo "Installed $(DESTDIR)$(BINDIR)/pbem"

## uninstall: remove what install put there; games and settings stay
uninstall:
	@$(call for_each_installed,remove_file,yes) echo "Removed $(DESTDIR)$(BINDIR)/pbem"
	@[ ! -d "$(DESTDIR)$(DOCDIR)" ] || find "$(DESTDIR)$(DOCDIR)" -depth -type d -empty -delete

## dist: make a source tarball, which builds without git
dist:
	@mkdir -p $(BUILD)
	@printf '%s\n' $(if $(wildcard .git),$(wildcard $(shell git ls-files)),$(TREE)) | \
		tar --create --gzip --file $(TARBALL) --owner=0 --group=0 --mode=go=rX \
			--transform 's|^|pbem-$(VERSION)/|S' --files-from -
	@echo 'Made $(TARBALL)'

## deb: make a Debian package, with verify.html in it
deb: all verifier
	$(call packages,install,deb)
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s install DESTDIR=$(BUILD)/deb/debian/pbem PREFIX=/usr \
		UNITDIR=/usr/lib/systemd/user >/dev/null
	@sh packaging/make-deb $(BUILD) $(VERSION)

## test-packaging: install from a clone, the tarball and the package, and try each
test-packaging:
	$(call packages,install,build run test deb node wasm)
	@$(MAKE) -s $(SUBMAKE) all
	@$(call run_suite,packaging)
