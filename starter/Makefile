# Add KIT=FOLDER to a command if the kit is a checkout, or is installed in an unusual place.
NAME := ${shell sed -n 's/^project(\([^ ]*\).*/\1/p' CMakeLists.txt}
CONFIGURE = cmake -S . -G Ninja --log-level=WARNING $(if $(KIT),-DKIT="$(patsubst ~/%,$(HOME)/%,$(KIT))")

.PHONY: build run test web serve clean

build:
	@$(CONFIGURE) -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
	@cmake --build build

run: build ## ARGS="--lang zh" are passed on
	build/$(NAME) $(ARGS)

test: build ## plays each tests/*.script
	@cd build && ctest --output-on-failure

web: ## a static site in build/web, and build/web.zip; SITE_URL=ADDRESS is for link previews
	@emcmake $(CONFIGURE) -B build/wasm -DCMAKE_BUILD_TYPE=MinSizeRel -DPLAYHOUSE_SITE_URL="$(SITE_URL)"
	@cmake --build build/wasm

serve: web
	python3 -m http.server --bind localhost --directory build/web

clean:
	rm -rf build
