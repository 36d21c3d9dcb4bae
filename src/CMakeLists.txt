# The library. Joined files compile faster, but a C program pulls single objects of the rules.
add_subdirectory(core/platform)
add_subdirectory(core/contract)
add_subdirectory(core/rules)
set(CMAKE_UNITY_BUILD ${REVERSI_UNITY})
add_subdirectory(game/search)
add_subdirectory(core/printing)
add_subdirectory(core/reading)
add_subdirectory(core/skeleton)
add_subdirectory(game/history)
add_subdirectory(capi)

reversi_libraries()

# The program.
if(REVERSI_PROGRAM)
  add_subdirectory(checker/batch)

  # These folders are cold, but for the files that they name as HOT.
  add_compile_options(${REVERSI_COLD_FLAGS})
  reversi_precompile_headers(<algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional> <map>
                             <memory> <mutex> <numeric> <optional> <set> <span> <thread> <variant> <vector>)
  add_subdirectory(support/io)
  add_subdirectory(support/launch)
  add_subdirectory(checker)
  add_subdirectory(marking/intake)
  add_subdirectory(marking)
  add_subdirectory(marking/gradebook)
  add_subdirectory(game/files)
  add_subdirectory(game/gtp)
  add_subdirectory(game/match)
  add_subdirectory(game/review)
  add_subdirectory(game/viewer)
  add_subdirectory(apps)
endif()
