# playhouse_cut_font(OUTPUT [COMMON_CHINESE | NO_CHINESE] TEXTS FILE...)
#
# Writes OUTPUT, a cut of Noto Sans CJK SC Bold with ASCII, common punctuation and every character
# in the text files. COMMON_CHINESE adds what players type: Latin-1, the full-width forms, and the
# everyday characters, which are the first levels of GB2312 (3,755) and of Big5 (5,401).
# NO_CHINESE leaves out all Chinese characters, but not their punctuation.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(playhouse_cut_font output)
    cmake_parse_arguments(PARSE_ARGV 1 arg "COMMON_CHINESE;NO_CHINESE" "" TEXTS)
    find_program(PLAYHOUSE_HB_SUBSET hb-subset REQUIRED)
    find_file(PLAYHOUSE_FONT NotoSansCJK-Bold.ttc REQUIRED NO_CMAKE_FIND_ROOT_PATH
              PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/noto noto-cjk google-noto-sans-cjk-fonts
              DOC "The font that the interface's is cut from")
    set(PLAYHOUSE_FONT_FACE 2 CACHE STRING "The index of the face to use in PLAYHOUSE_FONT")

    set(texts "")
    foreach(text IN LISTS arg_TEXTS)
      get_filename_component(text "${text}" ABSOLUTE)
      list(APPEND texts "${text}")
    endforeach()
    get_filename_component(output "${output}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    add_custom_command(
      OUTPUT "${output}.txt"
      COMMAND "${CMAKE_COMMAND}" "-DTEXTS=${texts}" "-DCOMMON_CHINESE=${arg_COMMON_CHINESE}"
              "-DOUTPUT=${output}.txt" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${texts} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Listing the font's characters"
      VERBATIM)
    set(always 20-7E A0 B0-B1 B7 D7 2013-2014 2018-2019 201C-201D 2022 2026 2190-2193 2212 221E 2248
               2264-2265 25B2 25BC 25CB 25CF 2605-2606 2713 3000-3002 3008-3011)
    if(arg_COMMON_CHINESE)
      list(APPEND always A0-FF FF01-FF5E FFE5)
    endif()
    list(JOIN always , always)
    set(without "")
    if(arg_NO_CHINESE)
      set(without --unicodes-=3400-9FFF)
    endif()
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${PLAYHOUSE_HB_SUBSET}" "--font-file=${PLAYHOUSE_FONT}"
              "--face-index=${PLAYHOUSE_FONT_FACE}" "--unicodes=${always}"
              "--text-file=${output}.txt" ${without} --no-hinting --desubroutinize --layout-features=kern
              --drop-tables+=vhea,vmtx,VORG,BASE,GSUB --name-IDs+=13,14 "--output-file=${output}"
      DEPENDS "${output}.txt" "${PLAYHOUSE_FONT}"
      COMMENT "Cutting the font"
      VERBATIM)
  endfunction()
  return()
endif()

# Adds to `text` the two-byte codes from `first` to `last` whose second byte is `lowest` or more.
function(add_characters encoding first last lowest)
  math(EXPR first "${first}")
  math(EXPR last "${last}")
  set(codes "")
  foreach(code RANGE ${first} ${last})
    math(EXPR row "${code} / 256")
    math(EXPR place "${code} % 256")
    if(place GREATER_EQUAL lowest AND (place LESS 127 OR place GREATER 160) AND place LESS 255)
      string(ASCII ${row} ${place} character)
      string(APPEND codes "${character}")
    endif()
  endforeach()
  file(WRITE "${OUTPUT}.codes" "${codes}")
  execute_process(COMMAND iconv -f ${encoding} -t UTF-8 "${OUTPUT}.codes" OUTPUT_VARIABLE more
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "iconv could not list the characters of ${encoding}: ${failure}")
  endif()
  set(text "${text}${more}" PARENT_SCOPE)
endfunction()

set(text "")
if(COMMON_CHINESE)
  add_characters(GB2312 0xB0A1 0xD7F9 161)
  add_characters(BIG5 0xA440 0xC67E 64)
endif()
foreach(file IN LISTS TEXTS)
  file(READ "${file}" more)
  string(APPEND text "${more}")
endforeach()

# CMake's expressions match bytes: this is a first byte of UTF-8 and those that follow it.
string(ASCII 91 194 45 244 93 91 128 45 191 93 43 beyond_ascii)
string(REGEX MATCHALL "${beyond_ascii}" characters "${text}")
list(REMOVE_DUPLICATES characters)
list(SORT characters)
list(JOIN characters "" characters)
# This leaves the file alone unless it differs, so most edits to a text cut nothing.
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT " ${characters}\n")
