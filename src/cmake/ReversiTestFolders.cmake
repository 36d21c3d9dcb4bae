# Sets REVERSI_TEST_FOLDERS to the folders of `tests` that are built. With REVERSI_TEST_ONLY, the programs that those
# folders do not start are left until they are first used, so that their libraries are not even obtained.

set(REVERSI_TEST_FOLDERS core bulk batch capi support checker marking game apps cmake docs fuzz)
set(reversi_programs_for_support checker marking)
set(reversi_programs_for_checker checker)
set(reversi_programs_for_marking checker marking)
set(reversi_programs_for_game game)
foreach(folder apps docs fuzz bench)
  set(reversi_programs_for_${folder} ${REVERSI_ALL_PROGRAMS})
endforeach()

if(REVERSI_TESTS AND REVERSI_TEST_ONLY)
  string(REGEX MATCHALL "[^ ,;]+" chosen "${REVERSI_TEST_ONLY}")
  set(REVERSI_ON_DEMAND ${REVERSI_ALL_PROGRAMS})
  foreach(folder IN LISTS chosen)
    if(NOT folder IN_LIST REVERSI_TEST_FOLDERS)
      list(JOIN REVERSI_TEST_FOLDERS ", " folders)
      message(FATAL_ERROR "There are no tests for ${folder}. The folders are ${folders}.")
    endif()
    list(REMOVE_ITEM REVERSI_ON_DEMAND "" ${reversi_programs_for_${folder}})
  endforeach()
  set(REVERSI_TEST_FOLDERS ${chosen})
endif()

# The other tests use what only Linux has, such as /proc, GNU's linker options and the sandbox.
if(REVERSI_TESTS AND NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(FILTER REVERSI_TEST_FOLDERS INCLUDE REGEX "^(core|bulk)$")
  if(NOT REVERSI_TEST_FOLDERS)
    message(FATAL_ERROR "These tests need Linux. Those of core and bulk run here.")
  endif()
  message(NOTICE "Outside Linux, only core and bulk are tested.")
endif()
