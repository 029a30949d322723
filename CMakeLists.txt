# Builds the kit, the three games, their program, the examples and the tests.
cmake_minimum_required(VERSION 3.18)
project(playhouse VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Three 3D point-and-click games and the small C kit under them")

option(PLAYHOUSE_TESTS "Build the tests" OFF)
option(PLAYHOUSE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PLAYHOUSE_FUZZ "Build the fuzzers, with clang; see tests/fuzz/run.sh" OFF)
option(PLAYHOUSE_WERROR "Treat warnings as errors" OFF)
set(PLAYHOUSE_SITE site CACHE STRING "Where a build with Emscripten puts the site")

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                    $<$<BOOL:${PLAYHOUSE_WERROR}>:-Werror>)
if(MINGW)
  add_compile_options(-Wno-float-conversion) # its isnan and isfinite warn of every double
endif()
if(PLAYHOUSE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/PlayhouseGame.cmake)
include(cmake/Kit.cmake)
if(PLAYHOUSE_SANITIZE)
  target_sources(playhouse_kit INTERFACE
                 "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/tests/leak_check.c>")
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(import)
endif()

# Another project that takes this one in wants the kit alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

# ---- The games, which see only the public headers. Their models see only the core. ----

set(games ufo river marks)
foreach(game IN LISTS games)
  set(folder "${PROJECT_SOURCE_DIR}/games/${game}")
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/model/*.c")
  add_library(${game}_model STATIC ${sources})
  target_include_directories(${game}_model PUBLIC games)
  target_link_libraries(${game}_model PUBLIC playhouse_core)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/modes/*.ini" "${folder}/strings/*.ini"
       "${folder}/*/strings/*.ini")
  playhouse_embed(${game}_model ${game}_assets BASE "${folder}" FILES ${files})

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c" "${folder}/view/*.c"
       "${folder}/format1/*.c")
  add_library(${game}_game STATIC ${sources})
  target_link_libraries(${game}_game PUBLIC ${game}_model playhouse_kit)
  list(APPEND game_libraries ${game}_game)
endforeach()

# ---- The programs ----

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
add_library(playhouse_app STATIC ${sources})
target_include_directories(playhouse_app PUBLIC app)
set(PLAYHOUSE_SITE_URL "" CACHE STRING "The site's address, for links that the desktop program makes")
set_source_files_properties(app/program.c PROPERTIES
  COMPILE_DEFINITIONS "PLAYHOUSE_SITE_URL=\"${PLAYHOUSE_SITE_URL}\"")
target_link_libraries(playhouse_app PUBLIC ${game_libraries})
file(GLOB files CONFIGURE_DEPENDS app/strings/*.ini app/*/strings/*.ini
     app/*/*/strings/*.ini)
playhouse_embed(playhouse_app app_assets BASE "${PROJECT_SOURCE_DIR}/app" FILES ${files})

add_executable(playhouse app/main.c)
target_link_libraries(playhouse PRIVATE playhouse_app)
playhouse_add_resources(playhouse)
if(EMSCRIPTEN)
  playhouse_add_page(playhouse TITLE Playhouse FOLDER "${PLAYHOUSE_SITE}" ZIP
                     PREVIEW docs/images/menu.jpg
                     ABOUT "Hit UFO, Priests and Devils, and Attack Marks: three small 3D games.")
  add_subdirectory(examples)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS bench/*.c)
add_executable(playhouse-bench ${sources})
target_compile_definitions(playhouse-bench PRIVATE PH_VERSION="${PROJECT_VERSION}"
                           BENCH_ASSETS="${PROJECT_SOURCE_DIR}/../shared/assets")
target_include_directories(playhouse-bench PRIVATE src)
target_link_libraries(playhouse-bench PRIVATE playhouse_app)

add_executable(river-search tools/river_search.c)
target_link_libraries(river-search PRIVATE river_model)
add_executable(ufo-balance tools/ufo_balance.c)
target_link_libraries(ufo-balance PRIVATE ufo_game)
add_executable(marks-balance tools/marks_balance.c)
target_link_libraries(marks-balance PRIVATE marks_game)

add_subdirectory(examples)
include(packaging/Install.cmake)

if(PLAYHOUSE_TESTS)
  find_package(PkgConfig REQUIRED)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PLAYHOUSE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
