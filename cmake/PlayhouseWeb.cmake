# playhouse_add_page(TARGET [TITLE TEXT] [ABOUT TEXT] [ICON FILE.svg] [FOLDER DIR])
#
# Under Emscripten, builds a static site from a program on the kit. FOLDER defaults to TARGET-site
# in the current build folder. TITLE shows until the game has loaded; ABOUT is for link previews.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")
  find_program(PLAYHOUSE_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)

  function(playhouse_add_page target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TITLE;ABOUT;ICON;FOLDER" "")
    get_filename_component(web "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web" ABSOLUTE)
    if(NOT arg_TITLE)
      set(arg_TITLE ${target})
    endif()
    if(NOT arg_ICON)
      set(arg_ICON "${web}/icon.svg")
    endif()
    if(NOT arg_FOLDER)
      set(arg_FOLDER ${target}-site)
    endif()
    get_filename_component(icon "${arg_ICON}" ABSOLUTE)
    get_filename_component(site "${arg_FOLDER}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    set(linked "${CMAKE_CURRENT_BINARY_DIR}/${target}-linked")
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME program RUNTIME_OUTPUT_DIRECTORY "${linked}"
      # Debian's Emscripten finds its JavaScript tools only with this.
      RULE_LAUNCH_LINK "\"${CMAKE_COMMAND}\" -E env NODE_PATH=/usr/share/nodejs")
    target_link_options(${target} PRIVATE -flto
      -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sINVOKE_RUN=0
      -sEXPORTED_RUNTIME_METHODS=callMain,FS,UTF8ToString
      -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
      -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
      -sTEXTDECODER=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sWASM_BIGINT -sMALLOC=emmalloc
      $<$<CONFIG:MinSizeRel>:-Oz>)

    playhouse_cut_font("${linked}/font.otf" COMMON_CHINESE)
    file(GLOB pieces CONFIGURE_DEPENDS "${web}/*.js" "${web}/*.html")
    add_custom_command(
      OUTPUT "${site}/index.html"
      COMMAND "${CMAKE_COMMAND}" "-DWEB=${web}" "-DLINKED=${linked}" "-DSITE=${site}"
              "-DTITLE=${arg_TITLE}" "-DABOUT=${arg_ABOUT}" "-DICON=${icon}"
              "-DESBUILD=${PLAYHOUSE_ESBUILD}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${target} ${pieces} "${icon}" "${linked}/font.otf" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Making the site in ${site}"
      VERBATIM)
    add_custom_target(${target}-page ALL DEPENDS "${site}/index.html")
  endfunction()
  return()
endif()

configure_file("${LINKED}/font.otf" "${SITE}/extra/font.otf" COPYONLY)
configure_file("${ICON}" "${SITE}/icon.svg" COPYONLY)
configure_file("${LINKED}/program.wasm" "${SITE}/game.wasm" COPYONLY)

function(bundle source output)
  execute_process(COMMAND "${ESBUILD}" "${WEB}/${source}" --bundle --minify --format=esm
                          --target=es2020 --charset=utf8 --log-level=error "--outfile=${output}"
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "esbuild failed on ${source}: ${failure}")
  endif()
endfunction()

# This is how the page's `import "program"` finds Emscripten's script.
set(ENV{NODE_PATH} "${LINKED}")
bundle(page.js "${SITE}/game.js")
bundle(boot.js "${LINKED}/boot.js")
file(READ "${LINKED}/boot.js" BOOT)

# The stamp keeps a browser from pairing a cached script with a newer program.
file(MD5 "${SITE}/game.wasm" program)
file(MD5 "${SITE}/game.js" script)
string(MD5 STAMP "${program}${script}")
string(SUBSTRING ${STAMP} 0 8 STAMP)
file(SIZE "${SITE}/game.wasm" BYTES)
foreach(text TITLE ABOUT)
  string(REPLACE "&" "&amp;" ${text} "${${text}}")
  string(REPLACE "<" "&lt;" ${text} "${${text}}")
  string(REPLACE "\"" "&quot;" ${text} "${${text}}")
endforeach()
configure_file("${WEB}/index.html" "${SITE}/index.html" @ONLY)
file(TOUCH "${SITE}/index.html")
