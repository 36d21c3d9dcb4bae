// What concerns the library as a whole. A program that otherwise uses only the skeleton needs no C++ runtime for it.

#include <reversi/reversi.h>

#include "core/contract/contract.h"

using namespace reversi;

const char* reversi_status_text(reversi_status status) {
  switch (status) {
    case REVERSI_OK: return "success";
    case REVERSI_END_OF_INPUT: return "end of input";
    case REVERSI_MALFORMED: return "malformed text";
    case REVERSI_READ_FAILED: return "the input could not be read";
    case REVERSI_OUT_OF_MEMORY: return "out of memory";
    case REVERSI_BUFFER_TOO_SMALL: return "the buffer is too small";
    case REVERSI_ILLEGAL_MOVE: return "illegal move";
    case REVERSI_GAME_OVER: return "the game is over";
    case REVERSI_STOPPED: return "the search was stopped";
    case REVERSI_SYSTEM_ERROR: return "the system refused a resource";
    case REVERSI_BROKEN_CONTRACT: return "broken contract";
    default: return "unknown status";
  }
}

const char* reversi_version() { return REVERSI_RELEASE; }

int reversi_contracts_abort() { return kContractsAbort ? 1 : 0; }

void reversi_set_violation_handler(reversi_violation_handler handler, void* context) {
  set_violation_handler({handler, context});
}

const char* reversi_violation_values(const reversi_violation* violation) {
  if (!REVERSI_EXPECTS(violation != nullptr)) return "";
  return values_of(*violation);
}

void reversi_log_violation(const reversi_violation* violation, void* stream) {
  if (!REVERSI_EXPECTS(violation != nullptr)) return;
  log_violation(*violation, stream != nullptr ? static_cast<std::FILE*>(stream) : stderr);
}
