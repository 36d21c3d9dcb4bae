#pragma once

// One command, and a few programs behind it. `reversi` does the main job itself, and starts another for each command.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace reversi {

inline constexpr std::string_view kCheckerProgram = "checker";
inline constexpr std::string_view kMarkingProgram = "marking";
inline constexpr std::string_view kGameProgram = "game";

struct CommandEntry {
  std::string_view name;
  std::string_view program;
  std::string_view summary;
};

inline constexpr CommandEntry kCommands[] = {
    {"check", kCheckerProgram, "Compare output with what is expected, or mark programs and C solutions."},
    {"mark", kMarkingProgram, "Mark a whole class: a gradebook, and a page of feedback for each student."},
    {"generate", kCheckerProgram, "Write valid boards for tests, the same for one seed everywhere."},
    {"analyze", kGameProgram, "Find a strong move, and the likely result, in any position."},
    {"solve", kGameProgram, "Find the best move and the exact result of an endgame."},
    {"perft", kGameProgram, "Count the ways in which a game can begin."},
    {"play", kGameProgram, "Let the computer play itself, for one game or a match."},
    {"watch", kGameProgram, "Watch the computer play itself, with rewind."},
    {"replay", kGameProgram, "Check recorded games and print their results."},
    {"review", kGameProgram, "Show the mistakes in recorded games, and the move that decided each."},
    {"gtp", kGameProgram, "Play for a graphical board or a referee, by the Go Text Protocol."},
};

/// Null if there is no such command.
[[nodiscard]] const CommandEntry* find_command(std::string_view name);

/// Becomes `program`, which lies beside the running one, so that signals and the exit code are its own. The first of
/// the `arguments` names the command. Throws Failure.
[[noreturn]] void hand_over(std::string_view program, std::vector<std::string> arguments);

/// The front program calls this before it hands over, so that the other programs can find it again.
void announce_front_program();

/// Returns the path of the `reversi` that the user started, whatever it is called. If they started this program
/// directly, it is the one beside it in the same flavour.
[[nodiscard]] std::string front_program();

/// The line that --version prints.
[[nodiscard]] std::string version_line();

/// What every main does around its `work`: it flushes the output, reports a failure, and dies of a caught signal.
[[nodiscard]] int run_main(const std::function<int()>& work);

}  // namespace reversi
