# The starter's game is built and played, and so is the tutorial's as it stands after each listing.
add_compile_options(-Wno-unused-parameter)
set(starter "${PROJECT_SOURCE_DIR}/starter")
playhouse_add_game(starter SOURCES "${starter}/game.c" ASSETS "${starter}/assets")
playhouse_add_script_test(starter "${starter}/tests/play.script")

if(TARGET example_tower)
  playhouse_add_script_test(example_tower tower.script)
endif()

# The starter again, with the name of one asset misspelt. It needs no strings, and so no font.
set(assets "${CMAKE_CURRENT_BINARY_DIR}/assets")
file(COPY "${starter}/assets/" DESTINATION "${assets}" PATTERN strings EXCLUDE)
file(READ "${starter}/game.c" game)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${starter}/game.c")
foreach(folder meshes images sounds)
  string(REPLACE "\"${folder}/" "\"${folder}/misspelt" misspelt "${game}")
  file(CONFIGURE OUTPUT ${folder}.c CONTENT "${misspelt}" @ONLY)
  playhouse_add_game(misspelt_${folder} SOURCES "${CMAKE_CURRENT_BINARY_DIR}/${folder}.c"
                     ASSETS "${assets}")
endforeach()

foreach(chapter tutorial tutorial-steering)
  set(page "${PROJECT_SOURCE_DIR}/docs/${chapter}.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}" listings.py)
  set(steps "${CMAKE_CURRENT_BINARY_DIR}/steps/${chapter}")
  file(REMOVE_RECURSE "${steps}")
  execute_process(COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/listings.py" "${page}" "${steps}"
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "The listings of ${page} cannot be followed")
  endif()
  file(GLOB sources "${steps}/*.c")
  foreach(source IN LISTS sources)
    get_filename_component(step "${source}" NAME_WE)
    playhouse_add_game(${chapter}_${step} SOURCES "${source}")
  endforeach()
endforeach()
