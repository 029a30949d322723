# find_package(playhouse) gives the target playhouse::playhouse and the functions of
# PlayhouseGame.cmake. An installed kit has a library for this machine. For any other machine, the
# browser included, and in a checkout, the kit is built from its source as a part of the project.
if(TARGET playhouse::playhouse)
  return()
elseif(EXISTS "${CMAKE_CURRENT_LIST_DIR}/playhouse-targets.cmake" AND NOT CMAKE_CROSSCOMPILING)
  include(CMakeFindDependencyMacro)
  find_dependency(SDL2 CONFIG)
  include("${CMAKE_CURRENT_LIST_DIR}/playhouse-targets.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseGame.cmake")
else()
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/.." "${CMAKE_BINARY_DIR}/playhouse" EXCLUDE_FROM_ALL)
endif()
