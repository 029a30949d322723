# playhouse-import. It runs on the machine that builds, so a cross build makes it as a project of
# its own; see PlayhouseModels.cmake.
cmake_minimum_required(VERSION 3.18)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(playhouse-import C)
  set(CMAKE_C_STANDARD 17)
endif()

find_library(PLAYHOUSE_ASSIMP assimp)
find_library(PLAYHOUSE_MESHOPTIMIZER meshoptimizer)
find_path(PLAYHOUSE_ASSIMP_INCLUDE assimp/cimport.h)
find_path(PLAYHOUSE_MESHOPTIMIZER_INCLUDE meshoptimizer.h)
find_path(PLAYHOUSE_STB_INCLUDE stb_image_resize.h PATH_SUFFIXES stb)
if(NOT (PLAYHOUSE_ASSIMP AND PLAYHOUSE_MESHOPTIMIZER AND PLAYHOUSE_ASSIMP_INCLUDE
        AND PLAYHOUSE_MESHOPTIMIZER_INCLUDE AND PLAYHOUSE_STB_INCLUDE))
  if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    return() # only a game with models needs it
  endif()
  message(FATAL_ERROR "This game has a .glb, .gltf or .fbx file. The tool that converts it needs "
                      "Assimp, meshoptimizer and stb. Install them, and build again:\n"
                      "  sudo apt-get install libassimp-dev libmeshoptimizer-dev libstb-dev\n")
endif()

set(codecs "${CMAKE_CURRENT_BINARY_DIR}/codecs.c")
file(CONFIGURE OUTPUT "${codecs}" CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
]])
set_source_files_properties("${codecs}" PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined")

set(kit "${CMAKE_CURRENT_SOURCE_DIR}/..")
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(playhouse-import ${sources} "${codecs}")
if(TARGET playhouse_kit)
  target_link_libraries(playhouse-import PRIVATE playhouse_core)
  set_target_properties(playhouse-import PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR) # another project builds it only for a model
    set_target_properties(playhouse-import PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
else()
  file(GLOB sources "${kit}/src/core/*.c")
  target_sources(playhouse-import PRIVATE ${sources})
  target_compile_options(playhouse-import PRIVATE -ffp-contract=off)
endif()
target_sources(playhouse-import PRIVATE "${kit}/src/stage/model/read.c" "${kit}/src/stage/files/files.c")
target_include_directories(playhouse-import PRIVATE "${kit}/include" "${kit}/src")
target_include_directories(playhouse-import SYSTEM PRIVATE ${PLAYHOUSE_ASSIMP_INCLUDE}
                           ${PLAYHOUSE_MESHOPTIMIZER_INCLUDE} ${PLAYHOUSE_STB_INCLUDE})
target_link_libraries(playhouse-import PRIVATE ${PLAYHOUSE_ASSIMP} ${PLAYHOUSE_MESHOPTIMIZER} m)
