# The games built with their art changed; see disturb.py.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/games/*.[ch]" "${PROJECT_SOURCE_DIR}/content/*.[ch]")
list(FILTER files EXCLUDE REGEX "/model/")
file(GLOB tables CONFIGURE_DEPENDS disturb/*.txt)
list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE originals)
list(TRANSFORM files PREPEND "${CMAKE_CURRENT_BINARY_DIR}/" OUTPUT_VARIABLE copies)
add_custom_command(OUTPUT ${copies} DEPENDS disturb.py ${tables} ${originals} VERBATIM
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/disturb.py" "${CMAKE_CURRENT_BINARY_DIR}" ${files}
  COMMENT "Changing the games' art")

add_executable(disturbed disturbed.c ${copies})
target_include_directories(disturbed BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/games")
target_compile_options(disturbed PRIVATE -w)
target_link_libraries(disturbed PRIVATE ufo_model river_model marks_model playhouse_kit)
add_test(NAME replays_disturbed COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/disturbed.sh"
         $<TARGET_FILE:playhouse> $<TARGET_FILE:disturbed>)
