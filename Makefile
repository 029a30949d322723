# Short commands that run CMake. Each command first installs the packages that it lacks (tools/need).
PREFIX ?= /usr/local
WERROR ?= OFF
SANITIZE ?= ON
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING -DPLAYHOUSE_WERROR=$(WERROR) \
    $(if $(SITE_URL),-DPLAYHOUSE_SITE_URL="$(SITE_URL)")

.PHONY: build importer run test web test-web test-browsers examples install package test-package
.PHONY: windows test-windows docs bench lint fuzz clean
.NOTPARALLEL:

build: ## optimised build/playhouse and build/playhouse-bench
	@tools/need build
	@$(CONFIGURE) -B build -DCMAKE_BUILD_TYPE=Release
	@cmake --build build --parallel $(JOBS)

importer: ## the same with build/playhouse-import, which converts glTF and FBX models
	@tools/need models
	@$(MAKE) --no-print-directory build

run: build ## opens the menu; ARGS="ufo --mode classic" are passed on
	build/playhouse $(ARGS)

test: ## under AddressSanitizer and UndefinedBehaviorSanitizer; ONLY=PATTERN picks tests by name
	@tools/need build models test
	@$(CONFIGURE) -B build/test -DCMAKE_C_FLAGS="-O1 -g1" -DPLAYHOUSE_TESTS=ON \
	    -DPLAYHOUSE_SANITIZE=$(SANITIZE)
	@cmake --build build/test --parallel $(JOBS)
	@cd build/test && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(if $(ONLY),-R '$(ONLY)')

web: ## a static site in build/web, and build/web.zip; SITE_URL=ADDRESS is for link previews
	@tools/need web
	@emcmake $(CONFIGURE) -B build/wasm -DCMAKE_BUILD_TYPE=MinSizeRel -DPLAYHOUSE_SITE=../web \
	    -DPLAYHOUSE_IMAGES=OFF >/dev/null
	@cmake --build build/wasm --parallel $(JOBS)

test-web: web ## checks the page's scripts, and plays the site in Chromium; ONLY=PATTERN picks tests
	@tools/need test-web
	@tests/web/run '$(ONLY)'

test-browsers: web ## plays the site in Firefox and WebKitGTK
	@tools/need test-web test-browsers
	@tests/web/run --other-browsers

examples: importer ## build/examples/NAME for each examples/NAME.c
	@cmake --build build --parallel $(JOBS) --target examples

install: importer ## the program and the kit, under PREFIX
	@cmake --install build --strip --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))" >/dev/null
	@echo "Installed in $(DESTDIR)$(PREFIX)"

package: importer ## a .deb and a tarball in build/
	@tools/need package
	@cd build && cpack && rm -rf _CPack_Packages

test-package: package ## runs the packages, and builds games on the kit in each way
	@tools/need web test-package
	@tests/package/run build

windows: ## a zip in build/, cross-built with mingw-w64
	@tools/need build package windows
	@test -f build/windows/sdl/lib/libSDL2.a || packaging/windows/build-sdl build/windows/sdl
	@$(CONFIGURE) -B build/windows -DCMAKE_BUILD_TYPE=Release \
	    -DCMAKE_TOOLCHAIN_FILE="$(CURDIR)/packaging/windows/mingw.cmake" \
	    -DSDL2_DIR="$(CURDIR)/build/windows/sdl/lib/cmake/SDL2"
	@cmake --build build/windows --parallel $(JOBS) --target playhouse
	@cd build/windows && cpack && mv playhouse-*.zip ..

test-windows: windows ## runs the zip's program under Wine
	@tools/need test test-windows
	@tests/package/wine build/playhouse-*.zip

docs: ## the API reference, in build/docs/index.html
	@tools/need docs
	@rm -rf build/docs && mkdir -p build
	@doxygen tools/reference/Doxyfile
	@echo "Open build/docs/index.html"

bench: ## every benchmark, beside the peers if ../shared/peers is there
	bench/run

lint: ## formatters, linters and type checkers
	@tools/need build models test lint
	@tools/lint

fuzz: ## each fuzzer for FUZZ_SECONDS
	@tools/need build fuzz
	@tests/fuzz/run.sh $(or $(FUZZ_SECONDS),4)

clean:
	rm -rf build
