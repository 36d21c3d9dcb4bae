#include "marking/diagnosis/symptoms.h"

#include <algorithm>

#include "core/rules/capture.h"

namespace reversi::marking {
namespace {

using checker::Verdict;

constexpr std::string_view kMissing = "missing from ";

struct Wording {
  const char* cause;
  const char* of_program;  ///< These words follow "the program".
  const char* of_chooser;  ///< These follow computeBestMove or main, which answer for themselves.
  const char* of_other;    ///< These follow any other function.
  bool names_size = false;
};

int flips_of_move(const checker::FailingBoard& failing, Square square) {
  Board board({static_cast<int>(failing.rows.at(0).size()), static_cast<int>(failing.rows.size())});
  for (int index = 0; index < board.size().area(); ++index) {
    const Square cell{index / board.size().columns, index % board.size().columns};
    const char letter = failing.rows.at(cell.row).at(cell.column);
    if (letter != ' ') board.put(cell, letter == 'B' ? Cell::kBlack : Cell::kWhite);
  }
  if (!board.size().contains(square) || board.at(square) != Cell::kEmpty) return 0;
  return captured_total(board, failing.white_to_move ? Cell::kWhite : Cell::kBlack, square);
}

/// Returns a cause's name and its words.
std::pair<const char*, const char*> kind_of_wrong_move(const checker::FailingBoard& board,
                                                       const checker::NamedMove& given) {
  const Square square{given.row, given.column};
  const int flips = flips_of_move(board, square);
  if (square == Square{board.best.row, board.best.column} && given.flips == flips)
    return {"wrong-player", "names the wrong player"};
  if (square == Square{-1, -1} && board.best.flips > 0) return {"missed-move", "misses the best move"};
  if (square != Square{-1, -1} && flips == 0) return {"illegal-move", "names a move that is not legal"};
  if (given.flips != flips) return {"wrong-count", "gives the wrong number of reversed discs"};
  if (flips < board.best.flips) return {"missed-move", "misses the best move"};
  return {"tie", "does not pick the first of equally good moves"};
}

/// Returns the line about a failed assertion among the details, from the file's name on, or nothing.
std::string failed_assertion(const checker::Result& program) {
  const std::size_t at = program.details.find(": Assertion ");
  if (program.verdict != Verdict::kCrash || at == std::string::npos) return "";
  // The C library starts the line with the name of our executable.
  const std::size_t start = program.details.find(": ", program.details.rfind('\n', at) + 1) + 2;
  return program.details.substr(start, program.details.find('\n', at) - start);
}

bool rewords_its_answer(const checker::Result& program) {
  return program.failing_board && !program.failing_board->given && program.layout.verdict == Verdict::kWrong &&
         !program.problem.starts_with(kMissing) && !program.layout.problem.starts_with("it leaves out");
}

/// The checker's own words are about a board that they do not name.
std::string what_was_seen(const checker::Result& program) {
  if (const std::string assertion = failed_assertion(program); !assertion.empty()) return "it stops at " + assertion;
  if (rewords_its_answer(program)) return program.layout.problem;
  if (!program.problem.starts_with(kMissing)) return program.problem;
  const std::size_t hint = std::min(program.problem.find("; "), program.problem.size());
  return "the program prints nothing for the board below" + program.problem.substr(hint);
}

Wording wording_of_moves(const checker::Result& program) {
  if (program.verdict == Verdict::kCrash && !program.ends_badly) {
    const char* const words = failed_assertion(program).empty() ? "makes the program crash" : "makes an assertion fail";
    return {"crash", "crashes on valid boards", words, words, true};
  }
  if (program.verdict >= Verdict::kTimeout && program.verdict != Verdict::kBuildError && !program.ends_badly) {
    const char* const words = "keeps the program from finishing";
    return {"endless-loop", "does not finish on valid boards", words, words, true};
  }
  const std::optional<checker::FailingBoard>& board = program.failing_board;
  if (rewords_its_answer(program)) {
    return {"unreadable-answer", "prints text in which its move cannot be found",
            "does not word the answer as test_out does",
            "makes the program print text in which its move cannot be found"};
  }
  if ((board && !board->given) || !program.layout.was_seen) {
    return {"no-answer", "leaves valid boards unanswered", "prints no answer", "keeps the program from answering",
            true};
  }
  const auto [cause, words] = board && board->given
                                  ? kind_of_wrong_move(*board, *board->given)
                                  : std::pair<const char*, const char*>("wrong-move", "names wrong moves");
  return {cause, program.right_moves() == 0 ? "names no right move" : "names wrong moves", words,
          "makes the program name wrong moves"};
}

/// Nothing is known of a board that was not run.
std::string count_of_right_moves(const checker::Result& program) {
  return formatted("{} of the {} boards {}{} the right move", program.right_moves(),
                   program.boards() - program.unchecked(), program.unchecked() > 0 ? "that were run " : "",
                   program.right_moves() == 1 ? "gets" : "get");
}

void describe_moves(const checker::Result& program, ProgramMistake& mistake) {
  const Wording wording = wording_of_moves(program);
  const bool chooses = mistake.function == "computeBestMove" || mistake.function == "main";
  const std::string count = count_of_right_moves(program);
  mistake.cause = wording.cause;
  mistake.consequence = formatted("the program {}: {}", wording.of_program, count);
  if (mistake.function.empty()) {
    mistake.topic = formatted("the program {}", wording.of_program);
    mistake.text =
        program.boards() == 0 ? "no board of the input fits its GameBoard" : count + "; " + what_was_seen(program);
    return;
  }
  mistake.topic = formatted("{} {}", mistake.function, chooses ? wording.of_chooser : wording.of_other);
  mistake.text = what_was_seen(program);
  if (const auto& board = program.failing_board; board && wording.names_size)
    mistake.detail = formatted(" on a valid board of {}x{}", board->rows.at(0).size(), board->rows.size());
}

void describe_ending(const checker::Result& program, ProgramMistake& mistake) {
  mistake.cause = "end-of-input";
  mistake.consequence = row_of(CheckName::kEnding).title;
  mistake.topic =
      mistake.function.empty() ? mistake.consequence : mistake.function + " keeps the program from ending cleanly";
  mistake.text = mistake.listing.empty() ? "the program crashes, hangs or reports failure when its input ends"
                                         : what_was_seen(program);
}

void describe_layout(const checker::Result& program, ProgramMistake& mistake) {
  const std::string& problem = program.layout.problem;
  mistake.cause = "layout";
  mistake.consequence = row_of(CheckName::kText).title;
  mistake.topic = mistake.function.empty() ? mistake.consequence : mistake.function + " spoils the layout";
  mistake.text = problem;
  if (mistake.function.empty() || !problem.starts_with("it ")) return;
  // The reader prints nothing itself, but it can hand the others a wrong title.
  mistake.detail = (mistake.function == "readGameBoard" ? ": the program" + problem.substr(2) : ": " + problem);
  mistake.text = "the output must be laid out exactly as in test_out";
  mistake.consequence.clear();
}

}  // namespace

unsigned symptoms_of(const checker::Result& program) {
  return (program.right_moves() < program.boards() ? kSpoilsMoves : 0) | (program.ends_badly ? kSpoilsEnding : 0) |
         (program.layout.verdict != Verdict::kPass ? kSpoilsLayout : 0);
}

ProgramMistake describe_symptom(const checker::Result& program, unsigned symptom, std::string_view function) {
  ProgramMistake mistake;
  mistake.function = function;
  mistake.spoils = symptom;
  // The smallest failing input shows only the first of the symptoms.
  if ((symptoms_of(program) & (symptom - 1)) == 0) {
    mistake.listing = program.details;
    mistake.board = program.failing_board;
    if (program.reproducer) mistake.input = program.reproducer->input;
  }
  (symptom == kSpoilsMoves    ? describe_moves
   : symptom == kSpoilsEnding ? describe_ending
                              : describe_layout)(program, mistake);
  if (function.empty()) mistake.cause.clear();
  return mistake;
}

}  // namespace reversi::marking
