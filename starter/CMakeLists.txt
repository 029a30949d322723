# Builds the game from every .c file here and the files in assets/, and adds its tests.
cmake_minimum_required(VERSION 3.18)
project(balloons C)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # for editors

# The kit is installed in a usual place, or this folder is still inside it, or KIT names it.
find_package(playhouse 0.2 QUIET NO_CMAKE_FIND_ROOT_PATH
             HINTS ${KIT} PATHS "${PROJECT_SOURCE_DIR}/.." "$ENV{HOME}/.local" /usr/local /usr)
if(NOT playhouse_FOUND)
  message(FATAL_ERROR "Cannot find the Playhouse kit, version 0.2 or later. Say where it is with\n"
                      "  make KIT=FOLDER\n"
                      "FOLDER is the PREFIX that you installed the kit in, or its source folder.\n"
                      "${playhouse_NOT_FOUND_MESSAGE}")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
playhouse_add_game(${PROJECT_NAME} SOURCES ${sources} ASSETS assets PAGE FOLDER ../web ZIP)
target_compile_options(${PROJECT_NAME} PRIVATE -Wall -Werror=implicit-function-declaration)

enable_testing()
file(GLOB scripts CONFIGURE_DEPENDS tests/*.script)
foreach(script IN LISTS scripts)
  playhouse_add_script_test(${PROJECT_NAME} "${script}")
endforeach()
