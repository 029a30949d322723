# Every NAME.c is a program, built on request as example_NAME. A folder NAME holds its assets,
# and a script NAME.py writes its model, NAME.glb.
file(GLOB examples CONFIGURE_DEPENDS *.c)
add_custom_target(examples)
foreach(source IN LISTS examples)
  get_filename_component(name "${source}" NAME_WE)
  set(assets "")
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    set(assets ASSETS ${name})
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py")
    add_custom_command(OUTPUT ${name}.glb DEPENDS ${name}.py VERBATIM
                       COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py" ${name}.glb)
    list(APPEND assets MODELS ${name}.glb)
  endif()
  playhouse_add_game(example_${name} SOURCES "${source}" ${assets})
  # A callback takes what its table says, and seldom needs it all.
  target_compile_options(example_${name} PRIVATE -Wno-unused-parameter)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
  if(NOT PLAYHOUSE_TESTS)
    set_target_properties(example_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  add_dependencies(examples example_${name})
endforeach()
