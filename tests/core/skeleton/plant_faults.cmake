# Writes OUTPUT: SOURCE with every fault of FAULTS in it, each behind a switch, so that one compilation serves them all.
# An expression that the source no longer has stays unplanted, and its test then fails.

file(READ ${SOURCE} code)
file(STRINGS ${FAULTS} faults REGEX "^[A-Z]")
foreach(fault IN LISTS faults)
  string(REGEX MATCH "^([^\t]+)\t[^\t]+\t([^\t]+)\t(.+)$" fields "${fault}")
  string(REPLACE "${CMAKE_MATCH_2}" "(is_planted(\"${CMAKE_MATCH_1}\") ? (${CMAKE_MATCH_3}) : (${CMAKE_MATCH_2}))"
         code "${code}")
endforeach()

file(WRITE ${OUTPUT} "#include <cstdlib>
#include <cstring>

static bool is_planted(const char* name) {
  const char* const fault = std::getenv(\"PLANTED_FAULT\");
  return fault != nullptr && std::strcmp(fault, name) == 0;
}

${code}")
