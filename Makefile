# For C users: `make install PREFIX=DIR`. For everyone: `make test`.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
CARGO ?= cargo
PYTHON ?= python3
PROFILE ?= release

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# Programs linked against one release run with every later one, so this number never changes.
SONAME := libflipko.so.0
# A folder of its own: with the SONAME set, programs linked against target/release would not start.
TARGET := target/install
BUILT := $(TARGET)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))

.PHONY: library install test test-rust test-python test-peers test-package wheels

library:
	$(CARGO) rustc --locked -p flipko-ffi --profile $(PROFILE) --target-dir $(TARGET) \
		-- -C link-arg=-Wl,-soname,$(SONAME)

install: library
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 include/flipko.h include/flipko_override.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 $(BUILT)/libflipko.a "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(BUILT)/libflipko.so "$(DESTDIR)$(LIBDIR)/libflipko.so.$(VERSION)"
	ln -sf libflipko.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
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
