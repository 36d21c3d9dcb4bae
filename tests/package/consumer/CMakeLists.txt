# A user's project with only C enabled. With REVERSI_URL it fetches Reversi; without, it finds an installed one.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C)

if(REVERSI_URL)
  include(FetchContent)
  FetchContent_Declare(reversi GIT_REPOSITORY ${REVERSI_URL} GIT_TAG main)
  FetchContent_MakeAvailable(reversi)
else()
  find_package(Reversi 2 REQUIRED)
endif()

foreach(library reversi reversi-static reversi-release reversi-release-static reversi-debug reversi-debug-static)
  foreach(example legacy advisor slip)
    add_executable(${example}-${library} ${example}.c)
    target_link_libraries(${example}-${library} PRIVATE Reversi::${library})
  endforeach()
endforeach()

foreach(library legacy legacy-static)
  add_executable(assignment-${library} assignment.c)
  target_link_libraries(assignment-${library} PRIVATE Reversi::${library})
endforeach()

add_executable(widened EXCLUDE_FROM_ALL widened.c)
target_link_libraries(widened PRIVATE Reversi::legacy)

install(TARGETS legacy-reversi assignment-legacy)
