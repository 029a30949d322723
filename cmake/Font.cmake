# Cuts the interface font down to the characters in use and embeds it as ph_font_assets.
include("${CMAKE_CURRENT_LIST_DIR}/PlayhouseFont.cmake")

file(GLOB_RECURSE texts CONFIGURE_DEPENDS src/*.ini games/*.ini app/*.ini)
if(EMSCRIPTEN)
  # A page must load quickly, so the browser draws its Chinese characters; see web/glyphs.js.
  playhouse_cut_font(embedded/font.otf NO_CHINESE TEXTS ${texts})
else()
  playhouse_cut_font(embedded/font.otf COMMON_CHINESE TEXTS ${texts})
endif()
playhouse_embed(playhouse_kit ph_font_assets BASE "${CMAKE_CURRENT_BINARY_DIR}/embedded"
                FILES font.otf)
