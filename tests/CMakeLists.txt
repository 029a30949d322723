# Every tests/FOLDER/NAME_test.c is a program, test_FOLDER_NAME. Other C files there are its helpers.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_basics INTERFACE)
target_include_directories(test_basics SYSTEM INTERFACE "${third}/stb")
target_include_directories(test_basics INTERFACE . ../src)
target_compile_definitions(test_basics INTERFACE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 PROGRAM="$<TARGET_FILE:playhouse>")
target_link_libraries(test_basics INTERFACE PkgConfig::CMOCKA)

file(GLOB sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC test_basics playhouse_app)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.c)
foreach(test IN LISTS tests)
  string(REGEX MATCH "^(.*)/(.*)_test\\.c$" _ "${test}")
  set(folder ${CMAKE_MATCH_1})
  set(name ${CMAKE_MATCH_1}_${CMAKE_MATCH_2})
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  add_executable(test_${name} ${test} ${helpers})
  if(folder STREQUAL core)
    target_link_libraries(test_${name} PRIVATE test_basics playhouse_core)
  elseif(folder MATCHES "_model$")
    # Linking every object proves that the model needs nothing but the core.
    target_sources(test_${name} PRIVATE $<TARGET_OBJECTS:${folder}>)
    target_link_libraries(test_${name} PRIVATE test_basics ${folder})
  else()
    target_link_libraries(test_${name} PRIVATE test_support)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

if(TARGET playhouse-import)
  add_dependencies(test_models_import playhouse-import)
  add_dependencies(test_models_play playhouse-import)
endif()

# These stand between the program and the system; see support/wrap.h.
target_link_options(test_player_crash PRIVATE
                    LINKER:--wrap=ph_platform_open,--wrap=mkdir,--wrap=flock,--wrap=close
                    LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
target_link_options(test_menu_daily PRIVATE LINKER:--wrap=time,--wrap=ph_platform_copy)
target_link_options(test_menu_menu PRIVATE LINKER:--wrap=ph_fullscreen_makes_sense)
target_link_options(test_workshop_workshop PRIVATE LINKER:--wrap=ph_quitting_makes_sense)
target_link_options(test_shell_frame PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_options(test_collide_character PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
target_link_libraries(test_shell_gamepad PRIVATE SDL2::SDL2)
target_link_options(test_stage_walk PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
target_link_options(test_render_weather PRIVATE LINKER:--wrap=calloc,--wrap=realloc)

# Every tests/FOLDER/NAME_test.sh is run with the path of the program.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.sh)
foreach(test IN LISTS tests)
  string(REGEX REPLACE "^(.*)/(.*)_test\\.sh$" "\\1_\\2" name "${test}")
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${test}" $<TARGET_FILE:playhouse>)
endforeach()

# All headers in one file, which compiles only if no name has two meanings.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ../include/*.h ../src/*.h ../content/*.h ../games/*.h
     ../app/*.h)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"")
list(JOIN headers "\n" lines)
file(CONFIGURE OUTPUT all_headers.c CONTENT "${lines}\n")
add_library(all_headers OBJECT EXCLUDE_FROM_ALL all_headers.c)
target_include_directories(all_headers SYSTEM PRIVATE "${third}")
target_link_libraries(all_headers PRIVATE test_support)
add_test(NAME structure_headers
         COMMAND ${CMAKE_COMMAND} --build "${PROJECT_BINARY_DIR}" --target all_headers)

add_subdirectory(examples)
add_subdirectory(replays)

get_property(names DIRECTORY PROPERTY TESTS)
set_tests_properties(${names} PROPERTIES TIMEOUT 300
                     ENVIRONMENT ASAN_OPTIONS=detect_stack_use_after_return=1)
