# The library. Joined files compile faster, but a C program pulls single objects of the rules.
add_subdirectory(platform)
add_subdirectory(contract)
add_subdirectory(rules)
set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})
add_subdirectory(search)
add_subdirectory(printing)
add_subdirectory(reading)
add_subdirectory(skeleton)
add_subdirectory(game)
add_subdirectory(capi)

reversi_libraries()

# The program.
if(REVERSI_PROGRAM)
  add_subdirectory(batch)

  # These folders are cold, but for the files that they name as HOT.
  add_compile_options(${REVERSI_COLD_FLAGS})
  reversi_precompile_headers(<algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional> <map>
                             <memory> <mutex> <numeric> <optional> <set> <span> <thread> <variant> <vector>)
  add_subdirectory(io)
  add_subdirectory(launch)
  add_subdirectory(check)
  add_subdirectory(intake)
  add_subdirectory(marking)
  add_subdirectory(gradebook)
  add_subdirectory(game_files)
  add_subdirectory(gtp)
  add_subdirectory(match)
  add_subdirectory(review)
  add_subdirectory(viewer)
  add_subdirectory(cli)
endif()
