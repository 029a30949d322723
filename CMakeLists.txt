cmake_minimum_required(VERSION 3.18)
project(playhouse VERSION 0.1.0 LANGUAGES C)

option(PLAYHOUSE_TESTS "Build the tests" OFF)
option(PLAYHOUSE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PLAYHOUSE_FUZZ "Build the fuzzers, with clang; see tests/fuzz/run.sh" OFF)
option(PLAYHOUSE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                    $<$<BOOL:${PLAYHOUSE_WERROR}>:-Werror>)
if(PLAYHOUSE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
include(cmake/PlayhouseEmbed.cmake)

# ---- The kit ----

file(GLOB sources CONFIGURE_DEPENDS src/core/*.c)
add_library(playhouse_core STATIC ${sources})
target_include_directories(playhouse_core PUBLIC include PRIVATE src)
# Fused multiply-adds would round differently from one machine to the next, and break replays.
# Descriptions leave out what they want as the default, which -Wextra would complain of.
target_compile_options(playhouse_core PUBLIC -ffp-contract=off -fno-math-errno
                                             -Wno-missing-field-initializers)
target_link_libraries(playhouse_core PUBLIC m)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/stage/*.c src/render/*.c src/ui/*.c src/audio/*.c
     src/shell/*.c)
add_library(playhouse_kit STATIC ${sources} src/platform/desktop.c)
target_include_directories(playhouse_kit PRIVATE src)
target_compile_definitions(playhouse_kit PRIVATE PH_VERSION="${PROJECT_VERSION}")
target_link_libraries(playhouse_kit PUBLIC playhouse_core PRIVATE PkgConfig::SDL2 PkgConfig::STB)
file(GLOB files CONFIGURE_DEPENDS src/render/shaders/*.glsl)
playhouse_embed(playhouse_kit ph_shader_assets BASE "${PROJECT_SOURCE_DIR}/src/render/shaders"
                FILES ${files})
file(GLOB files CONFIGURE_DEPENDS src/strings/*.ini)
playhouse_embed(playhouse_kit ph_string_assets BASE "${PROJECT_SOURCE_DIR}/src" FILES ${files})
include(cmake/Font.cmake)

# ---- The games, which see only the public headers. Their models see only the core. ----

set(games ufo river marks)
foreach(game IN LISTS games)
  set(folder "${PROJECT_SOURCE_DIR}/games/${game}")
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/model/*.c")
  add_library(${game}_model STATIC ${sources})
  target_include_directories(${game}_model PUBLIC games)
  target_link_libraries(${game}_model PUBLIC playhouse_core)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/modes/*.ini" "${folder}/strings/*.ini")
  playhouse_embed(${game}_model ${game}_assets BASE "${folder}" FILES ${files})

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c" "${folder}/view/*.c")
  add_library(${game}_game STATIC ${sources})
  target_link_libraries(${game}_game PUBLIC ${game}_model playhouse_kit)
  list(APPEND game_libraries ${game}_game)
endforeach()

# ---- The programs ----

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
add_library(playhouse_app STATIC ${sources})
target_include_directories(playhouse_app PUBLIC app)
target_link_libraries(playhouse_app PUBLIC ${game_libraries})
file(GLOB files CONFIGURE_DEPENDS app/strings/*.ini app/*/strings/*.ini)
playhouse_embed(playhouse_app app_assets BASE "${PROJECT_SOURCE_DIR}/app" FILES ${files})

add_executable(playhouse app/main.c)
target_link_libraries(playhouse PRIVATE playhouse_app)

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(playhouse-bench ${sources})
target_compile_definitions(playhouse-bench PRIVATE PH_VERSION="${PROJECT_VERSION}")
target_link_libraries(playhouse-bench PRIVATE playhouse_app)

if(PLAYHOUSE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PLAYHOUSE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
