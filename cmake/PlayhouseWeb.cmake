# playhouse_add_page(TARGET [TITLE TEXT] [ABOUT TEXT] [ICON FILE.svg] [PREVIEW FILE] [URL ADDRESS]
#                    [FOLDER DIR] [ZIP])
#
# Under Emscripten, builds a static site from a program on the kit. FOLDER defaults to TARGET-site
# in the current build folder. TITLE shows until the game has loaded; ABOUT is for link previews,
# and so is the picture PREVIEW, which defaults to the icon. Chats find that picture only if URL, which
# defaults to PLAYHOUSE_SITE_URL, gives the site's address. ZIP packs the site as FOLDER.zip.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")
  find_program(PLAYHOUSE_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  find_program(PLAYHOUSE_RSVG rsvg-convert NO_CMAKE_FIND_ROOT_PATH)
  if(NOT PLAYHOUSE_RSVG)
    message(WARNING "The site gets no icon for iPhones: install rsvg-convert (librsvg2-bin)")
  endif()

  function(playhouse_add_page target)
    cmake_parse_arguments(PARSE_ARGV 1 arg ZIP "TITLE;ABOUT;ICON;PREVIEW;URL;FOLDER" "")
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
    if(NOT arg_URL)
      set(arg_URL "${PLAYHOUSE_SITE_URL}")
    endif()
    set(preview "")
    if(arg_PREVIEW)
      get_filename_component(preview "${arg_PREVIEW}" ABSOLUTE)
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
    file(GLOB pieces CONFIGURE_DEPENDS "${web}/*.js" "${web}/*.html" "${web}/manifest.json")
    add_custom_command(
      OUTPUT "${site}/index.html"
      COMMAND "${CMAKE_COMMAND}" "-DWEB=${web}" "-DLINKED=${linked}" "-DSITE=${site}"
              "-DTITLE=${arg_TITLE}" "-DABOUT=${arg_ABOUT}" "-DICON=${icon}"
              "-DPREVIEW=${preview}" "-DURL=${arg_URL}" "-DRSVG=${PLAYHOUSE_RSVG}"
              "-DESBUILD=${PLAYHOUSE_ESBUILD}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${target} ${pieces} "${icon}" ${preview} "${linked}/font.otf"
              "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Making the site in ${site}"
      VERBATIM)
    add_custom_target(${target}-page ALL DEPENDS "${site}/index.html")
    if(arg_ZIP)
      add_custom_target(${target}-zip ALL
        COMMAND "${CMAKE_COMMAND}" "-DPACK=${site}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Packing ${site}.zip"
        VERBATIM)
      add_dependencies(${target}-zip ${target}-page)
    endif()
  endfunction()
  return()
endif()

# itch.io wants index.html at the top of the zip.
if(PACK)
  file(GLOB names RELATIVE "${PACK}" "${PACK}/*")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${PACK}.zip" --format=zip -- ${names}
                  WORKING_DIRECTORY "${PACK}" RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "Cannot write ${PACK}.zip")
  endif()
  return()
endif()

configure_file("${LINKED}/font.otf" "${SITE}/extra/font.otf" COPYONLY)
configure_file("${ICON}" "${SITE}/icon.svg" COPYONLY)
configure_file("${LINKED}/program.wasm" "${SITE}/game.wasm" COPYONLY)

function(bundle source output)
  execute_process(COMMAND "${ESBUILD}" "${source}" --bundle --minify --format=esm
                          --target=es2020 --charset=utf8 --log-level=error "--outfile=${output}"
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "esbuild failed on ${source}: ${failure}")
  endif()
endfunction()

# This is how the page's `import "program"` finds Emscripten's script.
set(ENV{NODE_PATH} "${LINKED}")
bundle("${WEB}/page.js" "${SITE}/game.js")
bundle("${WEB}/boot.js" "${LINKED}/boot.js")
file(READ "${LINKED}/boot.js" BOOT)

# Draws the icon, SIDE pixels wide, in the middle of a picture. More arguments go to rsvg-convert.
function(draw_icon name width height side)
  math(EXPR x "(${width} - ${side}) / 2")
  math(EXPR y "(${height} - ${side}) / 2")
  if(RSVG)
    execute_process(COMMAND "${RSVG}" -a -w ${side} -h ${side} --left ${x} --top ${y}
                            --page-width ${width} --page-height ${height} ${ARGN}
                            -o "${SITE}/extra/${name}" "${ICON}"
                    RESULT_VARIABLE failure)
  endif()
  if(failure)
    message(FATAL_ERROR "rsvg-convert failed on ${ICON}: ${failure}")
  endif()
endfunction()

set(background -b "#1b2638")
draw_icon(icon-192.png 192 192 192)
draw_icon(icon-512.png 512 512 512)
draw_icon(icon-apple.png 180 180 180 ${background})
draw_icon(icon-full.png 512 512 328 ${background}) # Android may cut it to a circle
if(PREVIEW)
  get_filename_component(ending "${PREVIEW}" LAST_EXT)
  set(PREVIEW_NAME preview${ending})
  configure_file("${PREVIEW}" "${SITE}/extra/${PREVIEW_NAME}" COPYONLY)
else()
  set(PREVIEW_NAME preview.png)
  draw_icon(${PREVIEW_NAME} 1200 630 400 ${background})
endif()

string(REGEX REPLACE "[\\\\\"]" "\\\\\\0" NAME "${TITLE}")
string(REGEX REPLACE "[\\\\\"]" "\\\\\\0" DESCRIPTION "${ABOUT}")
configure_file("${WEB}/manifest.json" "${SITE}/manifest.json" @ONLY)

string(REGEX REPLACE "/(index\\.html)?$" "" URL "${URL}")
if(URL)
  string(APPEND URL /)
endif()
foreach(text TITLE ABOUT URL)
  string(REPLACE "&" "&amp;" ${text} "${${text}}")
  string(REPLACE "<" "&lt;" ${text} "${${text}}")
  string(REPLACE "\"" "&quot;" ${text} "${${text}}")
endforeach()

# The stamp names this version. It keeps a browser from pairing a cached script with a newer program.
foreach(name game.wasm game.js icon.svg manifest.json)
  file(SHA256 "${SITE}/${name}" hash_${name})
  string(APPEND hashes ${hash_${name}})
endforeach()
file(READ "${WEB}/index.html" page)
string(MD5 STAMP "${hashes}${page}${BOOT}${URL}${PREVIEW_NAME}")
string(SUBSTRING ${STAMP} 0 8 STAMP)

set(FILES "{'index.html': '', 'game.wasm?v=${STAMP}': '${hash_game.wasm}', \
'game.js?v=${STAMP}': '${hash_game.js}', 'icon.svg': '${hash_icon.svg}', \
'manifest.json': '${hash_manifest.json}'}")
string(REPLACE "'" "\\\"" FILES "${FILES}")
configure_file("${WEB}/worker.js" "${LINKED}/worker.js" @ONLY)
file(SIZE "${SITE}/game.wasm" BYTES)
configure_file("${WEB}/index.html" "${SITE}/index.html" @ONLY)
bundle("${LINKED}/worker.js" "${SITE}/sw.js")
file(TOUCH "${SITE}/index.html")
