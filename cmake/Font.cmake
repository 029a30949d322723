# Cuts the interface font down to the characters in use and embeds it as ph_font_assets.
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")

file(GLOB_RECURSE texts CONFIGURE_DEPENDS src/*.ini games/*.ini app/*.ini examples/*.ini)
# A page must load quickly, so it goes without the characters that only typing needs.
if(NOT EMSCRIPTEN)
  set(extent COMMON_CHINESE)
endif()
playhouse_cut_font(embedded/font.otf ${extent} TEXTS ${texts})
playhouse_embed(playhouse_kit ph_font_assets BASE "${CMAKE_CURRENT_BINARY_DIR}/embedded"
                FILES font.otf)
