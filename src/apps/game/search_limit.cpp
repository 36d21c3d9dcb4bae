#include "apps/game/search_limit.h"

#include <chrono>

#include "apps/common/isa.h"
#include "apps/parser/options.h"
#include "support/text/format.h"

namespace reversi::game {

SearchLimit::SearchLimit(Command& command, double usual_seconds, const std::string& unit)
    : command_(command), seconds_(usual_seconds) {
  command.integer("--depth", depth_, 1, kWholeGame, "Look N moves ahead, with the same result on every machine");
  command.seconds("--time", seconds_, 0.001, 1e9,
                  formatted("Or think this long for {} (default {:g})", unit, seconds_));
  command.exclude_each_other("--depth", "--time");
}

AnalyzeOptions SearchLimit::options() const {
  AnalyzeOptions options;
  options.depth = depth_;
  options.isa = chosen_isa();
  if (!command_.given("--depth")) options.time_limit = std::chrono::duration<double>(seconds_);
  return options;
}

}  // namespace reversi::game
