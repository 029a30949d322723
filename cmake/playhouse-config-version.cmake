# A game that asks for an earlier release can use this one, if the major version is the same.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../CMakeLists.txt" line REGEX "^project\\(")
string(REGEX MATCH "([0-9]+)\\.[0-9]+\\.[0-9]+" PACKAGE_VERSION "${line}")
if(CMAKE_MATCH_1 EQUAL PACKAGE_FIND_VERSION_MAJOR
   AND PACKAGE_VERSION VERSION_GREATER_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
