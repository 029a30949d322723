# playhouse_embed(TARGET NAME [BASE DIR] [MODELS DIR] FILES FILE...)
#
# Builds the files into the target as `const ph_asset NAME[]` (see base.h). Each is named by its path
# from BASE, which defaults to the current source folder. Those in MODELS are converted models, and are
# named by their paths from there; they link the code for models into the program.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(playhouse_embed target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "BASE;MODELS" FILES)
    if(NOT arg_BASE)
      set(arg_BASE "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    set(files "")
    foreach(file IN LISTS arg_FILES)
      get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${arg_BASE}")
      list(APPEND files "${file}")
    endforeach()
    # A page carries the Ogg decoder only if it has an Ogg file; see src/audio/recording.c.
    if(EMSCRIPTEN AND files MATCHES "\\.[Oo][Gg][GgAa](;|$)")
      target_link_options(${target} PUBLIC -Wl,--undefined=ph_vorbis)
    endif()
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}/${name}.c")
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DBASE=${arg_BASE}" "-DFILES=${files}"
              "-DMODELS=${arg_MODELS}" "-DOUTPUT=${output}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Embedding ${name}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

set(arrays "")
set(text "\nconst ph_asset ${NAME}[] = {\n")
list(REMOVE_DUPLICATES FILES)
foreach(file IN LISTS FILES)
  # A file outside BASE keeps only its name, so that no path of this machine is built in.
  file(RELATIVE_PATH path "${BASE}" "${file}")
  string(FIND "${file}" "${MODELS}/" at)
  if(MODELS AND at EQUAL 0)
    file(RELATIVE_PATH path "${MODELS}" "${file}")
    set(ending "\n#include <playhouse/model.h>\n\n"
               "__attribute__((constructor)) static void use_models(void) { ph_use_models()\; }\n")
  endif()
  string(REGEX REPLACE "^\\.\\./(.*/)?" "" path "${path}")
  string(REGEX REPLACE "[\"?]" "\\\\\\0" path "${path}")
  file(SIZE "${file}" size)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  # The linker keeps arrays in order, unlike string literals, and similar files compress better together.
  string(MD5 array "${file}")
  string(APPEND arrays "static const char file_${array}[] = \"${bytes}\";\n")
  string(APPEND text "    {\"${path}\", file_${array}, ${size}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <playhouse/base.h>\n\n${arrays}${text}    {0}};\n" ${ending})
