# What `make install` puts under the prefix, and the packages made of it. All of it can be moved.
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/packaging")
set(CPACK_PACKAGE_VENDOR "The Playhouse authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  file(CONFIGURE OUTPUT "${made}/icon.rc" CONTENT "1 ICON \"${made}/playhouse.ico\"\n")
  add_custom_command(
    OUTPUT "${made}/playhouse.ico"
    COMMAND rsvg-convert -w 32 -o small.png "${PROJECT_SOURCE_DIR}/web/icon.svg"
    COMMAND rsvg-convert -w 256 -o large.png "${PROJECT_SOURCE_DIR}/web/icon.svg"
    COMMAND icotool -c -o playhouse.ico small.png --raw large.png
    DEPENDS web/icon.svg
    WORKING_DIRECTORY "${made}"
    VERBATIM)
  set_source_files_properties("${made}/icon.rc" PROPERTIES OBJECT_DEPENDS "${made}/playhouse.ico")
  target_sources(playhouse PRIVATE "${made}/icon.rc")
  install(TARGETS playhouse DESTINATION .)
  install(FILES LICENSE NOTICE.md "${here}/windows/README.txt" DESTINATION .)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_PACKAGE_FILE_NAME playhouse-${PROJECT_VERSION}-windows-x64)
  include(CPack)
  return()
endif()

# ---- The program ----

foreach(game IN LISTS games)
  file(GLOB modes RELATIVE "${PROJECT_SOURCE_DIR}/games/${game}/modes" "games/${game}/modes/*.ini")
  list(TRANSFORM modes REPLACE "\\.ini$" "")
  list(JOIN modes " " ${game}_modes)
endforeach()
list(JOIN game_options " " game_flags)
set(maintainer "$ENV{DEBEMAIL}")
if(NOT maintainer)
  set(maintainer nobody@playhouse.invalid) # Debian requires an address, and the project has none
endif()
string(REGEX REPLACE "^[^<]*@[^>]*$" "${CPACK_PACKAGE_VENDOR} <\\0>" maintainer "${maintainer}")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
foreach(file playhouse.pc playhouse.6 playhouse-import.1 changelog completion/playhouse.bash
             completion/playhouse.fish completion/playhouse.zsh)
  configure_file("${here}/${file}" "${made}/${file}" @ONLY)
endforeach()
execute_process(COMMAND gzip -9nf playhouse.6 playhouse-import.1 changelog
                WORKING_DIRECTORY "${made}")

install(TARGETS playhouse DESTINATION bin)
install(FILES "${here}/playhouse.desktop" DESTINATION share/applications)
install(FILES web/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME playhouse.svg)
install(FILES "${made}/playhouse.6.gz" DESTINATION share/man/man6)
install(FILES "${made}/completion/playhouse.bash" DESTINATION share/bash-completion/completions
        RENAME playhouse)
install(FILES "${made}/completion/playhouse.fish" DESTINATION share/fish/vendor_completions.d)
# Debian's zsh looks in one of these under /usr, and every zsh in the other under /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES "${made}/completion/playhouse.zsh" DESTINATION share/zsh/${folder} RENAME _playhouse)
endforeach()
install(FILES LICENSE DESTINATION share/doc/playhouse RENAME copyright)
install(FILES NOTICE.md CHANGELOG.md "${made}/changelog.gz" DESTINATION share/doc/playhouse)

# ---- The kit: a library for this machine, and the source to build it for the browser ----

install(TARGETS playhouse_kit EXPORT playhouse-targets DESTINATION lib INCLUDES DESTINATION include)
if(TARGET playhouse-import) # without it, a game that has models builds its own
  install(TARGETS playhouse-import DESTINATION bin)
  install(FILES "${made}/playhouse-import.1.gz" DESTINATION share/man/man1)
endif()
install(DIRECTORY include/playhouse DESTINATION include)
install(FILES "${made}/playhouse.pc" DESTINATION lib/pkgconfig)
install(FILES "${here}/lintian-overrides" DESTINATION share/lintian/overrides RENAME playhouse)
install(EXPORT playhouse-targets NAMESPACE playhouse:: DESTINATION share/playhouse/cmake)
install(FILES CMakeLists.txt LICENSE NOTICE.md DESTINATION share/playhouse)
install(DIRECTORY cmake content docs examples import include src starter web DESTINATION share/playhouse
        REGEX "/(starter/build|__pycache__|node_modules|\\.clang-tidy)$" EXCLUDE)

# ---- Packages ----

set(CPACK_GENERATOR TGZ DEB)
string(TOLOWER "playhouse-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_ARCHIVE_FILE_NAME)
set(CPACK_PACKAGE_FILE_NAME ${CPACK_ARCHIVE_FILE_NAME})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${PROJECT_DESCRIPTION}")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Hit UFO, Priests and Devils and Attack Marks, in English and Chinese, with
replays and a Workshop for new modes. The library, headers, examples and
starter project are for writing more; they need the suggested packages.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${maintainer}")
set(CPACK_DEBIAN_PACKAGE_SECTION education) # "games" is only for programs in /usr/games
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads these while it runs, so they do not show among the program's libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "gcc, make, cmake, ninja-build, libsdl2-dev, fonts-noto-cjk, libharfbuzz-bin")
include(CPack)
