#include "apps/checker/check.h"
#include "apps/checker/generate.h"
#include "apps/common/programs.h"

namespace reversi::checker {
namespace {

int run_check(Command& command) {
  CheckRequest request = parse_check(command);
  if (!request.is_for_marking()) return carry_out(std::move(request));
  std::vector<std::string> arguments{"check"};
  arguments.insert(arguments.end(), command.arguments().begin(), command.arguments().end());
  hand_over(kMarkingProgram, std::move(arguments));
}

}  // namespace
}  // namespace reversi::checker

int main(int argc, char** argv) {
  using namespace reversi::checker;
  return reversi::run_subcommand(argc, argv, {{"check", run_check}, {"generate", run_generate}});
}
