# Two ways to put a missing library into REVERSI_DEPENDENCY_DIR. Neither needs root or changes the system. A failure is
# only written to the log there, since the caller has another way or a better message.

set(REVERSI_DEPENDENCY_DIR ${PROJECT_BINARY_DIR}/dependencies CACHE PATH "Where missing packages are unpacked")
cmake_path(ABSOLUTE_PATH REVERSI_DEPENDENCY_DIR BASE_DIRECTORY ${PROJECT_BINARY_DIR} NORMALIZE)
set(REVERSI_UNPACKED ${REVERSI_DEPENDENCY_DIR}/root/usr)
set(REVERSI_OBTAIN_LOG ${REVERSI_DEPENDENCY_DIR}/log)

# file(GLOB) reads the whole path as a pattern, so it finds nothing in a folder such as "[COMP 2160] A2". This lets any
# character stand for a bracket, and leaves * as the only wildcard.
function(reversi_glob result pattern)
  string(REGEX REPLACE "[][]" "?" pattern "${pattern}")
  file(GLOB files LIST_DIRECTORIES OFF "${pattern}")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Runs the command in ARGN in `folder`, and sets `failed` and `output`.
function(reversi_run_logged folder)
  file(MAKE_DIRECTORY ${folder})
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${folder} TIMEOUT 300
                  RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE output)
  list(JOIN ARGN " " command)
  file(APPEND ${REVERSI_OBTAIN_LOG} "$ ${command}\n${output}")
  set(failed ${failed} PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

# Unpacks the Debian packages in ARGN as REVERSI_UNPACKED. apt works on lists of its own there. A download that
# fails sets `download_failed`.
function(reversi_unpack_with_apt)
  find_program(reversi_apt apt-get NO_CACHE)
  find_program(reversi_dpkg dpkg-deb NO_CACHE)
  if(NOT reversi_apt OR NOT reversi_dpkg)
    return()
  endif()
  set(folder ${REVERSI_DEPENDENCY_DIR})
  file(REMOVE_RECURSE ${folder}/downloads)
  file(MAKE_DIRECTORY ${folder}/lists/partial ${folder}/cache)
  # Container images switch the cache off, and each download would then spend a second on reading the lists.
  set(apt ${reversi_apt} -qq -o Dir::State::Lists=${folder}/lists -o Dir::Cache=${folder}/cache
          -o Dir::Cache::pkgcache=pkgcache.bin -o Dir::Cache::srcpkgcache=srcpkgcache.bin)
  get_property(updated GLOBAL PROPERTY reversi_apt_updated)
  if(NOT updated)
    # One unreachable source fails the update, though the others may have all that we need.
    reversi_run_logged(${folder} ${apt} update)
    set_property(GLOBAL PROPERTY reversi_apt_updated ON)
  endif()
  reversi_run_logged(${folder}/downloads ${apt} download ${ARGN})
  if(failed)
    set(download_failed ON PARENT_SCOPE)
    return()
  endif()
  reversi_glob(archives ${folder}/downloads/*.deb)
  foreach(archive IN LISTS archives)
    execute_process(COMMAND ${reversi_dpkg} -x ${archive} ${folder}/root COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  list(JOIN ARGN " " names)
  message(NOTICE "Not installed, so unpacked into ${folder}: ${names}")
endfunction()

# Makes `destination` a copy of a release on GitHub. Without a network, only the first call waits for it. A download
# that fails sets `download_failed`.
function(reversi_clone destination repository tag commit)
  find_program(reversi_git git NO_CACHE)
  if(NOT reversi_git)
    return()
  endif()
  set(download_failed ON PARENT_SCOPE)
  get_property(unreachable GLOBAL PROPERTY reversi_clone_failed)
  if(unreachable)
    return()
  endif()
  # Under another name until it is whole, in case the user interrupts.
  file(REMOVE_RECURSE ${destination}.partial)
  reversi_run_logged(${REVERSI_DEPENDENCY_DIR} ${reversi_git} clone --quiet --depth 1 --branch ${tag}
                     https://github.com/${repository}.git ${destination}.partial)
  if(failed)
    set_property(GLOBAL PROPERTY reversi_clone_failed ON)
    return()
  endif()
  # A tag can be moved to other code, and a commit cannot.
  reversi_run_logged(${destination}.partial ${reversi_git} rev-parse HEAD)
  string(STRIP "${output}" found)
  if(NOT found STREQUAL commit)
    file(REMOVE_RECURSE ${destination}.partial)
    message(NOTICE "Refused ${repository} ${tag}: found commit ${found}, expected ${commit}.")
    return()
  endif()
  set(download_failed OFF PARENT_SCOPE)
  file(RENAME ${destination}.partial ${destination})
  message(NOTICE "Not installed, so fetched into ${REVERSI_DEPENDENCY_DIR}: ${repository} ${tag}")
endfunction()
