# The one example that needs a library beyond the kit. It is left out where that is not installed.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(ODE QUIET IMPORTED_TARGET ode)
endif()
if(NOT ODE_FOUND)
  return()
endif()

playhouse_add_game(example_tower SOURCES tower.c rigid.c)
target_link_libraries(example_tower PRIVATE PkgConfig::ODE)
target_compile_options(example_tower PRIVATE -Wno-unused-parameter)
set_target_properties(example_tower PROPERTIES OUTPUT_NAME tower
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/examples")
add_dependencies(examples example_tower)
if(NOT PLAYHOUSE_TESTS)
  set_target_properties(example_tower PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
