# The kit: playhouse::playhouse, and playhouse_core for code that must do without a scene.

# ---- Header-only libraries ----

# Each is linked into a folder of its own, since /usr/include would break a cross build.
set(third "${PROJECT_BINARY_DIR}/third")
file(MAKE_DIRECTORY "${third}")
set(headers cglm/cam.h stb/stb_image.h)
if(NOT EMSCRIPTEN)
  list(APPEND headers GLES3/gl3.h KHR/khrplatform.h)
endif()
foreach(header IN LISTS headers)
  get_filename_component(folder ${header} DIRECTORY)
  find_path(PLAYHOUSE_${folder}_INCLUDE ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${PLAYHOUSE_${folder}_INCLUDE}/${folder}" "${third}/${folder}" SYMBOLIC)
endforeach()

# One object each, so that a game with its own copy of either still links.
foreach(codec image image_write)
  string(TOUPPER ${codec} name)
  file(CONFIGURE OUTPUT "${third}/stb_${codec}.c"
       CONTENT "#define STB_${name}_IMPLEMENTATION\n#include <stb_${codec}.h>\n")
  list(APPEND codecs "${third}/stb_${codec}.c")
endforeach()
file(CONFIGURE OUTPUT "${third}/stb_vorbis.c" CONTENT "#include <stb_vorbis.h>\n")
list(APPEND codecs "${third}/stb_vorbis.c")
option(PLAYHOUSE_IMAGES "Decode PNG and JPEG textures; a page with none is smaller without" ON)
set(formats STBI_ONLY_PNG STBI_ONLY_JPEG)
if(NOT PLAYHOUSE_IMAGES)
  list(APPEND formats STBI_NO_PNG STBI_NO_JPEG)
endif()
set_source_files_properties(${codecs} PROPERTIES
  COMPILE_OPTIONS "-w;-fno-sanitize=undefined"
  COMPILE_DEFINITIONS "${formats};STBI_NO_LINEAR;STB_VORBIS_NO_STDIO;STB_VORBIS_NO_PUSHDATA_API")

# ---- The libraries ----

# Fused multiply-adds would round differently from one machine to the next, and break replays.
# Descriptions leave out what they want as the default, which -Wextra would complain of.
set(game_options -ffp-contract=off -fno-math-errno -Wno-missing-field-initializers)

file(GLOB sources CONFIGURE_DEPENDS src/core/*.c)
add_library(playhouse_core STATIC ${sources})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/stage/*.c src/render/*.c src/ui/*.c src/audio/*.c
     src/shell/*.c src/platform/gamepad.c content/*.c)
add_library(playhouse_kit STATIC ${sources} ${codecs} $<TARGET_OBJECTS:playhouse_core>)
add_library(playhouse::playhouse ALIAS playhouse_kit)
set_target_properties(playhouse_kit PROPERTIES OUTPUT_NAME playhouse EXPORT_NAME playhouse)
target_include_directories(playhouse_kit SYSTEM PRIVATE "${third}" "${third}/stb")
target_compile_definitions(playhouse_kit PRIVATE PH_VERSION="${PROJECT_VERSION}")

# Without this, gcc makes no SIMD code from a loop that chooses between floats. Results are the same.
set_source_files_properties(src/stage/actions/batch.c src/stage/pick/bvh.c src/stage/pick/sight.c
                            PROPERTIES COMPILE_OPTIONS -fno-trapping-math)

# Here gcc would read pairs of floats that were just written one by one, which stalls the processor.
set_property(SOURCE src/stage/pick/bvh.c src/stage/pick/search.c APPEND
             PROPERTY COMPILE_OPTIONS -fno-tree-slp-vectorize)

foreach(library playhouse_core playhouse_kit)
  target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                             PRIVATE src)
  target_compile_options(${library} PUBLIC ${game_options})
  target_link_libraries(${library} PUBLIC m)
endforeach()

if(EMSCRIPTEN)
  target_sources(playhouse_kit PRIVATE src/platform/web.c)
  # Each of these takes something off the download. Every browser with WebGL 2 has the features.
  set(small -flto $<$<CONFIG:MinSizeRel>:-Oz> -mbulk-memory -mnontrapping-fptoint -msign-ext)
  target_compile_options(playhouse_core PUBLIC ${small})
  target_compile_options(playhouse_kit PUBLIC ${small})
else()
  find_package(SDL2 REQUIRED CONFIG)
  target_link_libraries(playhouse_kit PRIVATE SDL2::SDL2)
  target_sources(playhouse_kit PRIVATE src/platform/desktop.c)
  if(WIN32)
    target_sources(playhouse_kit PRIVATE src/platform/windows.c)
  else()
    target_sources(playhouse_kit PRIVATE src/platform/posix.c)
  endif()
endif()

file(GLOB files CONFIGURE_DEPENDS src/render/shaders/*.glsl)
playhouse_embed(playhouse_kit ph_shader_assets BASE "${PROJECT_SOURCE_DIR}/src/render/shaders"
                FILES ${files})
file(GLOB files CONFIGURE_DEPENDS src/strings/*.ini src/ui/strings/*.ini)
playhouse_embed(playhouse_kit ph_string_assets BASE "${PROJECT_SOURCE_DIR}/src" FILES ${files})
include("${CMAKE_CURRENT_LIST_DIR}/Font.cmake")
