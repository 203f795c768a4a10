# Builds for other C libraries, processors, compilers and systems, each in $(PORTS)/NAME.
# These targets expect Debian on x86-64. docs/install.md has the results.

PORTS = $(abspath $(BUILD))/ports
STRICT = -O2 -Werror
RUN_PORTS = musl i386 arm64 s390x
FOREIGN_SYSTEMS = aarch64-macos x86_64-freebsd x86_64-netbsd

# Debian 12 has none of these. A check whose tool is not found is reported as skipped.
NEW_GCC ?= gcc-16
NEW_CLANG ?= clang-23
ZIG ?= zig

.PHONY: test-ports test-32-bit check-compilers check-systems

# Each port must print exactly what the native build prints. ONLY=NAME tests one.
test-ports:
	@$(if $(filter-out $(RUN_PORTS),$(ONLY)),$(error ONLY must be among $(RUN_PORTS)))
	@$(SETUP) ncurses $(foreach port,$(or $(ONLY),$(RUN_PORTS)),$(NEEDS_$(port)))
	@$(MAKE) $(QUIETLY) all $(addprefix port/,$(or $(ONLY),$(RUN_PORTS)))
	@sh tests/ports/compare $(BUILD)/owlbeast $(addprefix $(PORTS)/,$(or $(ONLY),$(RUN_PORTS)))

# The whole of `make test`, as a 32-bit program. That needs the 32-bit modules of iconv, which the
# machine's own iconv command, run by one test, must not be given. The tests put the program's folder
# first on PATH, so a wrapper goes there.
test-32-bit:
	@$(SETUP) ncurses terminfo i386
	@$(MAKE) $(QUIETLY) port/i386 ALSO=$(PORTS)/i386/owlbeast-tests
	@printf '#!/bin/sh\nGCONV_PATH= exec %s "$$@"\n' "$$(command -v iconv)" >$(PORTS)/i386/iconv
	@chmod +x $(PORTS)/i386/iconv
	@GCONV_PATH=$(call libraries,i386)/gconv $(PORTS)/i386/owlbeast-tests $(PORTS)/i386/owlbeast $(ONLY)

check-compilers:
	@$(SETUP) ncurses
	@+MAKE='$(MAKE) $(QUIETLY)' sh tests/ports/compile $(PORTS) compilers '$(NEW_GCC)' '$(NEW_CLANG)'

check-systems:
	@$(SETUP) ncurses
	@+MAKE='$(MAKE) $(QUIETLY)' sh tests/ports/compile $(PORTS) systems '$(ZIG)' $(FOREIGN_SYSTEMS)

# Other processors use Debian's cross compilers, and its libraries unpacked in $(PORTS)/NAME/root.
NEEDS_i386 = i386
NEEDS_arm64 = arm64 qemu
NEEDS_s390x = s390x qemu
COMPILER_i386 = i686-linux-gnu-gcc
COMPILER_arm64 = aarch64-linux-gnu-gcc
COMPILER_s390x = s390x-linux-gnu-gcc
MULTIARCH_i386 = i386-linux-gnu
MULTIARCH_arm64 = aarch64-linux-gnu
MULTIARCH_s390x = s390x-linux-gnu
EMULATOR_arm64 = qemu-aarch64 -L $(PORTS)/arm64/root
EMULATOR_s390x = qemu-s390x -L $(PORTS)/s390x/root
PACKAGES_i386 = check libsubunit-dev libsubunit0 libvterm-dev libvterm0
# A 32-bit program needs no emulator, but must be told where its loader and libraries are.
LOADER_i386 = -Wl,--dynamic-linker=$(PORTS)/i386/root/lib/ld-linux.so.2,--disable-new-dtags \
	-Wl,-rpath,$(PORTS)/i386/root/lib/i386-linux-gnu:$(call libraries,i386)
libraries = $(PORTS)/$1/root/usr/lib/$(MULTIARCH_$1)

$(PORTS)/i386/root $(PORTS)/arm64/root $(PORTS)/s390x/root: $(PORTS)/%/root:
	sh tests/ports/fetch $@ $* libc6 libc-bin libgcc-s1 libncurses-dev libncursesw6 libtinfo6 $(PACKAGES_$*)

port/i386 port/arm64 port/s390x: port/%: $(PORTS)/%/root FORCE
	@$(MAKE) $(QUIETLY) all $(ALSO) BUILD=$(PORTS)/$* CC=$(COMPILER_$*) CFLAGS='$(STRICT)' \
	  CPPFLAGS='-isystem $</usr/include' \
	  LDFLAGS='-L$(call libraries,$*) -L$</lib/$(MULTIARCH_$*) $(LOADER_$*)' \
	  CURSES_LIBS='-lncursesw -ltinfo' TEST_CFLAGS=-Itests TEST_LIBS='-lcheck_pic -lsubunit -lvterm'
	@echo 'GCONV_PATH=$(call libraries,$*)/gconv exec $(EMULATOR_$*) $(PORTS)/$*/owlbeast "$$@"' >$(PORTS)/$*/run

# Debian has no ncurses for musl, so one is built from its source package.
NEEDS_musl = musl-gcc dpkg-source

$(PORTS)/musl/ncurses/lib/libncursesw.a:
	sh tests/ports/fetch $(PORTS)/musl/ncurses source ncurses
	cd $(PORTS)/musl/ncurses && unset MAKEFLAGS && { \
	  ./configure CC=musl-gcc CFLAGS='-O0 -fPIE' --enable-widec --without-debug --without-cxx \
	    --without-ada --without-progs --without-tests --without-manpages --without-gpm \
	    --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo && \
	  make -C include && make -C ncurses libs; } >build.log 2>&1 || { tail build.log; exit 1; }

port/musl: $(PORTS)/musl/ncurses/lib/libncursesw.a FORCE
	@$(MAKE) $(QUIETLY) all BUILD=$(PORTS)/musl CC=musl-gcc CFLAGS='$(STRICT)' \
	  CURSES_CFLAGS='-isystem $(PORTS)/musl/ncurses/include' CURSES_LIBS=$<
	@echo 'exec $(PORTS)/musl/owlbeast "$$@"' >$(PORTS)/musl/run
