# Cuts the interface font down to the characters in use and embeds it as ph_font_assets.
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")

file(GLOB_RECURSE texts CONFIGURE_DEPENDS src/*.ini games/*.ini app/*.ini)
if(EMSCRIPTEN)
  # A page must load quickly, so it fetches the characters that only typing needs when it meets one.
  playhouse_cut_font(embedded/exact.otf TEXTS ${texts})
  set(coarsen "${PROJECT_SOURCE_DIR}/web/tools/coarsen.js")
  add_custom_command(OUTPUT embedded/font.otf
    COMMAND "${PLAYHOUSE_NODE}" "${coarsen}" embedded/exact.otf embedded/font.otf
    DEPENDS "${coarsen}" "${CMAKE_CURRENT_BINARY_DIR}/embedded/exact.otf" VERBATIM)
else()
  playhouse_cut_font(embedded/font.otf COMMON_CHINESE TEXTS ${texts})
endif()
playhouse_embed(playhouse_kit ph_font_assets BASE "${CMAKE_CURRENT_BINARY_DIR}/embedded"
                FILES font.otf)
