# Converts the models among a game's assets with playhouse-import, for playhouse_add_game.

# Sets `program` to the importer, and `needs` to what must be built before it can run.
function(playhouse_find_importer program needs)
  get_filename_component(installed "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin/playhouse-import"
                         ABSOLUTE)
  set(status "not installed")
  if(EXISTS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/playhouse-targets.cmake")
    # From a tarball, it may lack its libraries.
    execute_process(COMMAND "${installed}" --help RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  endif()
  if(TARGET playhouse-import)
    set(${program} playhouse-import PARENT_SCOPE)
    set(${needs} playhouse-import PARENT_SCOPE)
  elseif(status EQUAL 0)
    set(${program} "${installed}" PARENT_SCOPE)
    set(${needs} "${installed}" PARENT_SCOPE)
  else()
    # It is built with this machine's own compiler. If a library is missing, that build says so.
    set(folder "${CMAKE_BINARY_DIR}/host")
    if(NOT TARGET playhouse_host_importer)
      include(ExternalProject)
      ExternalProject_Add(playhouse_host_importer
        SOURCE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../import"
        PREFIX "${folder}"
        BINARY_DIR "${folder}"
        CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CFLAGS --unset=LDFLAGS
                          --unset=CMAKE_TOOLCHAIN_FILE "${CMAKE_COMMAND}" -S <SOURCE_DIR> -B <BINARY_DIR>
                          -G "${CMAKE_GENERATOR}" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
        BUILD_COMMAND "${CMAKE_COMMAND}" --build <BINARY_DIR>
        BUILD_ALWAYS ON
        BUILD_BYPRODUCTS "${folder}/playhouse-import"
        INSTALL_COMMAND ""
        EXCLUDE_FROM_ALL ON)
    endif()
    set(${program} "${folder}/playhouse-import" PARENT_SCOPE)
    set(${needs} playhouse_host_importer "${folder}/playhouse-import" PARENT_SCOPE)
  endif()
endfunction()

# Sets `buffers` to the files that hold the meshes of a .gltf file, by their paths in `folder`.
function(playhouse_gltf_buffers folder model buffers)
  set(found "")
  if(model MATCHES "\\.[gG][lL][tT][fF]$" AND EXISTS "${folder}/${model}")
    file(READ "${folder}/${model}" text)
    string(REGEX MATCHALL "\"uri\"[ \t\r\n]*:[ \t\r\n]*\"[^\":]*\\.bin\"" found "${text}")
    get_filename_component(beside "${folder}/${model}" DIRECTORY)
    list(TRANSFORM found REPLACE "^.*\"([^\"]*)\"$" "\\1")
    list(TRANSFORM found REPLACE "%20" " ")
    file(RELATIVE_PATH beside "${folder}" "${beside}")
    if(beside)
      list(TRANSFORM found PREPEND "${beside}/")
    endif()
  endif()
  set(${buffers} "${found}" PARENT_SCOPE)
endfunction()

# `list_name` names a list of files, by their paths in `folder`. Each model in it is replaced by its
# converted file in `converted`. The files in `made` are models that the build itself writes.
function(playhouse_import_models folder converted list_name made clips)
  set(pattern "\\.([gG][lL][bB]|[gG][lL][tT][fF]|[fF][bB][xX])$")
  set(kept ${${list_name}})
  set(models ${kept})
  list(FILTER models INCLUDE REGEX "${pattern}")
  list(FILTER kept EXCLUDE REGEX "${pattern}")
  set(companions ${kept}) # what a model may name
  list(FILTER companions EXCLUDE REGEX "\\.(ini|obj|mtl|wav|ogg|txt|md)$")
  list(TRANSFORM companions PREPEND "${folder}/")
  # As in Unity, fox@Walk.fbx holds a clip for fox.fbx.
  set(clip_files "")
  foreach(file IN LISTS models)
    string(REGEX REPLACE "@[^/]*(\\.[^./]*)$" "\\1" owner "${file}")
    if(NOT owner STREQUAL file AND owner IN_LIST models)
      list(APPEND clip_files "${file}")
      string(MD5 key "${owner}")
      list(APPEND options_${key} --add "${folder}/${file}")
      list(APPEND companions "${folder}/${file}")
      playhouse_gltf_buffers("${folder}" "${file}" buffers)
      list(REMOVE_ITEM kept ${buffers} "")
    endif()
  endforeach()
  list(REMOVE_ITEM models ${clip_files} "")
  set(names ${models})
  list(TRANSFORM models PREPEND "${folder}/")
  foreach(file IN LISTS made)
    get_filename_component(name "${file}" NAME)
    get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    list(APPEND names "${name}")
    list(APPEND models "${file}")
  endforeach()

  set(key "")
  foreach(word IN LISTS clips)
    if(word IN_LIST names)
      string(MD5 key "${word}")
      list(APPEND options_${key} --no-clips)
    elseif(word MATCHES "${pattern}" OR key STREQUAL "")
      message(FATAL_ERROR "CLIPS takes a model and then its clips, but there is no model ${word} "
                          "in ${folder}")
    else()
      list(APPEND options_${key} --clip "${word}")
    endif()
  endforeach()

  if(models)
    playhouse_find_importer(importer needs)
  endif()
  foreach(name model IN ZIP_LISTS names models)
    string(MD5 key "${name}")
    get_filename_component(place "${converted}/${name}" DIRECTORY)
    add_custom_command(
      OUTPUT "${converted}/${name}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${place}"
      COMMAND "${importer}" --assets "${folder}" ${options_${key}} "${model}" "${converted}/${name}"
      DEPENDS "${model}" ${companions} ${needs}
      COMMENT "Importing ${name}"
      VERBATIM)
    playhouse_gltf_buffers("${folder}" "${name}" buffers)
    list(REMOVE_ITEM kept ${buffers} "")
    list(APPEND kept "${converted}/${name}")
  endforeach()
  set(${list_name} "${kept}" PARENT_SCOPE)
endfunction()
