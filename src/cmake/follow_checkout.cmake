# cmake -DSOURCE=checkout -DBUILD=folder -P follow_checkout.cmake
#
# CMake refuses a build folder that has been copied or moved with its checkout, because the cache names the old place.
# This points the cache to the new place. The user's options are kept, and the next build compiles everything again.
cmake_minimum_required(VERSION 3.22)

if(EXISTS ${BUILD}/CMakeCache.txt)
  file(READ ${BUILD}/CMakeCache.txt cache)
  string(REGEX MATCH "\nCMAKE_HOME_DIRECTORY:INTERNAL=([^\n]*)" line "${cache}")
  set(old "${CMAKE_MATCH_1}")
  file(REAL_PATH "${old}" was)
  file(REAL_PATH ${SOURCE} is)
  if(line AND NOT was STREQUAL is)
    foreach(end / "\n")
      string(REPLACE "=${old}${end}" "=${is}${end}" cache "${cache}")
    endforeach()
    file(WRITE ${BUILD}/CMakeCache.txt "${cache}")
  endif()
endif()
