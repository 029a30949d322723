# playhouse_add_game(NAME SOURCES FILE... [ASSETS FOLDER] [MODELS FILE...] [CLIPS MODEL CLIP...]
#                    [PAGE OPTION...])
#
# Makes the program NAME on the kit. Every file in FOLDER is built into it as `game_assets`, and is
# named by its path inside FOLDER; docs/install.md lists the kinds. Under Emscripten it makes a site, and
# what follows PAGE is for playhouse_add_page (PlayhouseWeb.cmake).
#
# A .glb, .gltf or .fbx file is converted first, and keeps its name. MODELS adds such files that the
# build itself writes. CLIPS gives a model's name and then the only clips to keep of it, and so on for
# more models.
#
# playhouse_add_script_test(NAME SCRIPT [OPTION...])
#
# Adds a test that plays the script through the game NAME, with no window and the seed 1.
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseEmbed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseModels.cmake")
if(EMSCRIPTEN)
  include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseWeb.cmake")
endif()

function(playhouse_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" ASSETS "SOURCES;PAGE;MODELS;CLIPS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Expected playhouse_add_game(NAME SOURCES FILE... [ASSETS FOLDER])")
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE playhouse::playhouse)
  playhouse_add_resources(${name})

  set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  set(files "")
  if(arg_ASSETS)
    get_filename_component(folder "${arg_ASSETS}" ABSOLUTE)
    if(NOT IS_DIRECTORY "${folder}")
      message(FATAL_ERROR "The assets of ${name} should be in ${folder}, which is not a folder")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    # Skip the backup and hidden files of editors and file managers.
    list(FILTER files EXCLUDE REGEX "(^|/)[.#]|~$|(^|/)Thumbs\\.db$")
  endif()
  set(converted "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}/models")
  playhouse_import_models("${folder}" "${converted}" files "${arg_MODELS}" "${arg_CLIPS}")
  # The kit's font has only the common characters, and in a browser only those that it uses.
  if("strings/zh.ini" IN_LIST files)
    set(texts ${files})
    list(FILTER texts INCLUDE REGEX "\\.ini$")
    list(TRANSFORM texts PREPEND "${folder}/")
    set(font "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.otf")
    playhouse_cut_font("${font}" TEXTS ${texts} ${arg_SOURCES})
    list(APPEND files "${font}")
  endif()
  playhouse_embed(${name} game_assets BASE "${folder}" MODELS "${converted}" FILES ${files})

  if(EMSCRIPTEN)
    playhouse_add_page(${name} ${arg_PAGE})
  endif()
endfunction()

function(playhouse_add_script_test name script)
  get_filename_component(title "${script}" NAME_WE)
  get_filename_component(script "${script}" ABSOLUTE)
  add_test(NAME ${name}_${title} COMMAND ${name} --headless --seed 1 --script "${script}" ${ARGN})
endfunction()

# On Windows a program needs a manifest for its arguments and file names to be UTF-8.
function(playhouse_add_resources target)
  if(WIN32)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/program.rc")
  endif()
endfunction()
