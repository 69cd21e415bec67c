# For C users: `make install PREFIX=DIR`. For everyone: `make test`.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
CARGO ?= cargo
PYTHON ?= python3
PROFILE ?= release

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# This number rises only when a symbol is removed.
SONAME := libflipko.so.1
BUILT := $(or $(CARGO_TARGET_DIR),target)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
LINKED := $(BUILT)/install

.PHONY: library install test test-rust test-python test-peers test-package wheels

# With `--lib` and no package named, the crates get the features that they have in the command and in
# the Python package, so all three share one compile.
#
# Cargo's libflipko.so has no SONAME, so that programs linked in the checkout start. The one to install
# is linked from libflipko.a, with the same exports.
library:
	$(CARGO) build --locked --lib --profile $(PROFILE)
	mkdir -p "$(LINKED)"
	nm -D --defined-only "$(BUILT)/libflipko.so" > "$(LINKED)/symbols"
	awk 'BEGIN { print "{ global:" } { print $$3 ";" } END { print "local: *; };" }' \
		"$(LINKED)/symbols" > "$(LINKED)/exports"
	$(CC) -shared $(LDFLAGS) -o "$(LINKED)/libflipko.so" \
		-Wl,-soname,$(SONAME),--version-script="$(LINKED)/exports" \
		-Wl,--gc-sections,--strip-debug,--as-needed,-z,defs,-z,relro,-z,now,-z,noexecstack \
		-Wl,--whole-archive "$(BUILT)/libflipko.a" -Wl,--no-whole-archive -lpthread -ldl -lm

install: library
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 include/flipko.h include/flipko_override.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 "$(BUILT)/libflipko.a" "$(DESTDIR)$(LIBDIR)"
	install -m 755 "$(LINKED)/libflipko.so" "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libflipko.so"
	sed -e "s|@PREFIX@|$$(realpath -ms "$(PREFIX)")|" -e "s|@LIBDIR@|$$(realpath -ms "$(LIBDIR)")|" \
		-e "s|@VERSION@|$(VERSION)|" ffi/flipko.pc.in > "$(DESTDIR)$(LIBDIR)/pkgconfig/flipko.pc"

.venv/ready: tests/requirements.txt
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet -r $<
	touch $@

.venv/ready-%: tests/requirements-%.txt .venv/ready
	.venv/bin/pip install --quiet -r $<
	touch $@

# Rust for other machines, from conda-forge. The first is the oldest version that flipko supports,
# which has no library for macOS there.
.cross/oldest/bin/cargo:
	micromamba create --yes --quiet --prefix $(CURDIR)/.cross/oldest --channel conda-forge \
		rust=$(OLDEST_RUST) rust-std-aarch64-unknown-linux-gnu rust-std-wasm32-unknown-unknown \
		rust-std-x86_64-pc-windows-msvc

.cross/apple/bin/cargo:
	micromamba create --yes --quiet --prefix $(CURDIR)/.cross/apple --channel conda-forge \
		rust=1.90 rust-std-aarch64-apple-darwin

wheels: .venv/ready-wheels .cross/oldest/bin/cargo
	python/build_wheels

# Installs the package with the library and the command that the Rust tests use, which
# `tests/product/support.rs` builds with the same flags. So nothing is compiled twice.
test-package: .venv/ready
	FLIPKO_CARGO_FLAGS="--lib --bins --test product" \
		.venv/bin/pip install --quiet --force-reinstall --no-deps --no-build-isolation .

test: test-package
	$(MAKE) --jobs=2 --output-sync --no-print-directory test-rust test-python

test-rust:
	$(CARGO) test --locked

test-python:
	.venv/bin/pytest -k "not sgfmill"

# Against OpenSpiel, GNU Go, sgfmill and Ray, which are slow to install or to run.
test-peers: test-package .venv/ready-peers
	.venv/bin/pytest python/tests/peers
	.venv/bin/pytest -k sgfmill
