# The library. It needs GSL and nothing else.
add_subdirectory(contract)
add_subdirectory(rules)
add_subdirectory(text)

# The program.
if(REVERSI_PROGRAM)
  add_subdirectory(io)
  add_subdirectory(cli)
endif()
