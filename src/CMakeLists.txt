set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})

# The library.
add_subdirectory(core)
add_subdirectory(bulk)
add_subdirectory(game)
add_subdirectory(capi)
reversi_libraries()

# The programs. Each folder defines only the modules whose libraries have been obtained.
if(REVERSI_PROGRAM)
  add_subdirectory(support)
  add_subdirectory(batch)
  add_subdirectory(checker)
  if(marking IN_LIST REVERSI_PROGRAMS)
    add_subdirectory(marking)
  endif()
  add_subdirectory(apps)
endif()
