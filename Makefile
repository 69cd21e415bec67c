# For C users: `make install PREFIX=DIR`. For everyone: `make test`.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
CARGO ?= cargo
OBJCOPY ?= objcopy
PYTHON ?= python3
PROFILE ?= release

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# This number rises only when a symbol is removed.
SONAME := libflipko.so.1
BUILT := $(or $(CARGO_TARGET_DIR),target)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
LINKED := $(BUILT)/install
# What libflipko.a needs of the system, and the options by which a link takes only what is used.
SYSTEM_LIBS := -lpthread -ldl -lm
ONLY_USED := -Wl,--gc-sections -Wl,--exclude-libs,libflipko.a

.PHONY: js js-example test-js library install test test-rust test-python test-peers test-package wheels

# With `--lib` and no package named, the crates get the features that they have in the command and in
# the Python package, so all three share one compile.
#
# Cargo's libflipko.so has no SONAME, so that programs linked in the checkout start. The one to install
# is linked from libflipko.a, with the same exports.
#
# In Cargo's libflipko.a the exports with no prefix would clash with a program's own functions. In the
# one to install they are renamed, and ffi/install/forward.c gives each its name back.
library:
	mkdir -p "$(LINKED)"
	$(CARGO) build --locked --lib --profile $(PROFILE) --message-format=json-render-diagnostics > "$(LINKED)/built.json"
	nm -D --defined-only "$(BUILT)/libflipko.so" > "$(LINKED)/symbols"
	awk 'BEGIN { print "{ global:" } { print $$3 ";" } END { print "local: *; };" }' \
		"$(LINKED)/symbols" > "$(LINKED)/exports"
	$(CC) -shared $(LDFLAGS) -o "$(LINKED)/libflipko.so" \
		-Wl,-soname,$(SONAME),--version-script="$(LINKED)/exports" \
		-Wl,--gc-sections,--strip-debug,--as-needed,-z,defs,-z,relro,-z,now,-z,noexecstack \
		-Wl,--whole-archive "$(BUILT)/libflipko.a" -Wl,--no-whole-archive $(SYSTEM_LIBS)
	awk '$$3 !~ /^flipko_/ { print $$3, "flipko_exercise_" $$3 }' "$(LINKED)/symbols" > "$(LINKED)/renamed"
	$(OBJCOPY) --redefine-syms="$(LINKED)/renamed" --strip-debug --remove-section='.llvm[bc]*' \
		"$(BUILT)/libflipko.a" "$(LINKED)/libflipko.a"
	while read -r name renamed; do \
		$(CC) $(CFLAGS) -fPIC -DNAME=$$name -DRENAMED=$$renamed -DIS_$$name \
			-c ffi/install/forward.c -o "$(LINKED)/$$name.o" || exit; \
	done < "$(LINKED)/renamed"
	$(AR) rs "$(LINKED)/libflipko.a" "$(LINKED)"/*.o

# The files for pkg-config and CMake name no absolute path, so an installation can be moved.
FILL = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@SONAME@|$(SONAME)|' \
	-e 's|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|' -e 's|@ONLY_USED@|$(ONLY_USED)|' \
	-e "s|@LIBDIR_TO_PREFIX@|$$(realpath --relative-to="$(DESTDIR)$(LIBDIR)" "$(DESTDIR)$(PREFIX)/" | \
		sed 's/[&|\]/\\&/g')|"

install: library
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(DESTDIR)$(LIBDIR)/cmake/flipko"
	$(PYTHON) python/notices.py < "$(LINKED)/built.json" > "$(LINKED)/THIRD-PARTY-NOTICES"
	install -d "$(DESTDIR)$(PREFIX)/share/doc/flipko"
	install -m 644 LICENSE-* "$(LINKED)/THIRD-PARTY-NOTICES" "$(DESTDIR)$(PREFIX)/share/doc/flipko"
	install -m 644 include/*.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 "$(LINKED)/libflipko.a" "$(DESTDIR)$(LIBDIR)"
	install -m 755 "$(LINKED)/libflipko.so" "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libflipko.so"
	for file in pkgconfig/flipko.pc cmake/flipko/flipko-config.cmake cmake/flipko/flipko-config-version.cmake; do \
		$(FILL) "ffi/install/$${file##*/}.in" > "$(DESTDIR)$(LIBDIR)/$$file" && \
		chmod 644 "$(DESTDIR)$(LIBDIR)/$$file" || exit; \
	done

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

# Builds the npm package. It needs Node 20 or later, Python, and micromamba to fetch the rest.
js: js/node_modules/.package-lock.json .cross/wasm/bin/wasm-opt
	js/build

js/node_modules/.package-lock.json: js/package-lock.json
	@command -v npm > /dev/null || { echo "This needs Node 20 or later, with npm: https://nodejs.org" >&2; exit 1; }
	cd js && npm ci --silent

.cross/wasm/bin/wasm-opt:
	@command -v micromamba > /dev/null || \
		{ echo "This needs micromamba, to fetch Rust for WebAssembly and binaryen: https://mamba.readthedocs.io" >&2; exit 1; }
	micromamba create --yes --quiet --prefix $(CURDIR)/.cross/wasm --channel conda-forge \
		rust=1.89 rust-src=1.89 rust-std-wasm32-unknown-unknown binaryen=121

# The tests in a browser need `chromium` on the PATH.
test-js: js test-package
	cd js && npm test

# Serves the example page to this machine alone, on PORT or the next free one.
js-example: js
	js/node_modules/.bin/vite js/example --host 127.0.0.1 --port $(or $(PORT),5173)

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
