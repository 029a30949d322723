# Under Emscripten: a page for each of these examples, under examples/ in the site, and a list of
# them. Each needs NAME.title and NAME.about in both languages, and docs/images/NAME.jpg.
set(pages patrol platformer tanks)

get_filename_component(site "${PLAYHOUSE_SITE}/examples" ABSOLUTE BASE_DIR "${PROJECT_BINARY_DIR}")
set(cards "")
foreach(name IN LISTS pages)
  foreach(language en zh)
    set(strings "${CMAKE_CURRENT_SOURCE_DIR}/${name}/strings/${language}.ini")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${strings}")
    file(READ "${strings}" text)
    foreach(key title about)
      string(REGEX MATCH "${name}\\.${key} = ([^\n]*)" _ "${text}")
      set(${key}_${language} "${CMAKE_MATCH_1}")
    endforeach()
  endforeach()
  set(url "")
  if(PLAYHOUSE_SITE_URL)
    string(REGEX REPLACE "/(index\\.html)?$" "" url "${PLAYHOUSE_SITE_URL}")
    set(url URL "${url}/examples/${name}")
  endif()
  playhouse_add_game(example_${name} SOURCES ${name}.c ASSETS ${name}
                     PAGE TITLE "${title_en}" ABOUT "${about_en}" FOLDER "${site}/${name}"
                     PREVIEW "${PROJECT_SOURCE_DIR}/docs/images/${name}.jpg" ${url})
  add_dependencies(playhouse-zip example_${name}-page)
  target_compile_options(example_${name} PRIVATE -Wno-unused-parameter)
  configure_file("${PROJECT_SOURCE_DIR}/docs/images/${name}.jpg" "${site}/${name}.jpg" COPYONLY)
  string(APPEND cards "<a href=\"${name}/\"><img src=\"${name}.jpg\" alt=\"\">"
         "<h2>${title_en} <span lang=\"zh\">${title_zh}</span></h2>"
         "<p>${about_en}</p><p lang=\"zh\">${about_zh}</p></a>\n")
endforeach()
configure_file(site.html "${site}/index.html" @ONLY)
