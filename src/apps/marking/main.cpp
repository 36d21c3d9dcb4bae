#include "apps/marking/commands.h"

int main(int argc, char** argv) {
  using namespace reversi::marking;
  return reversi::run_subcommand(argc, argv, {{"check", run_check}, {"mark", run_mark}});
}
