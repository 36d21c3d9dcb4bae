#include "apps/game/commands.h"

int main(int argc, char** argv) {
  using namespace reversi::game;
  return reversi::run_subcommand(argc, argv,
                                 {{"analyze", run_analyze},
                                  {"gtp", run_gtp},
                                  {"perft", run_perft},
                                  {"play", run_play},
                                  {"replay", run_replay},
                                  {"review", run_review},
                                  {"solve", run_solve},
                                  {"watch", run_watch}});
}
