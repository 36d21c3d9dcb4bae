# These two are in the library.
add_subdirectory(search)
add_subdirectory(history)

if(game IN_LIST REVERSI_PROGRAMS)
  add_subdirectory(files)
  add_subdirectory(gtp)
  add_subdirectory(match)
  add_subdirectory(review)
  add_subdirectory(viewer)
  add_subdirectory(trainer EXCLUDE_FROM_ALL)
endif()
