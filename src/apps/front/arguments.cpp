#include "apps/front/arguments.h"

#include <getopt.h>

#include <initializer_list>
#include <map>
#include <string_view>
#include <utility>

#include "apps/common/programs.h"
#include "support/io/failure.h"

namespace reversi {
namespace {

/// Laid out as the other commands' help is, because completion.bash reads it.
constexpr const char* kUsage = R"(Print each Reversi board with the move that captures most.
Usage: reversi [OPTIONS] [FILE...]

Positionals:
  FILE ...                    Board files; none, or -, means standard input

Options:
  -h,--help                   Print this help
  --version                   Print the version
  --strict                    Accept only the assignment's exact format
  --lenient                   Also accept b and w, . - _ for empty, 8x8 B, no empty line between boards
  --keep-going                After a malformed board, go on from the next title
  --keep-cr                   Echo the CR that ends a title in a CRLF file, as the skeleton does
  --engine auto|contracts|bitboards
                              The default, auto, goes over to bitboards after 1,000 boards,
                              except in reversi-debug
  --format text|json          Print text (the default) or one JSON object a line

Commands:
)";

constexpr const char* kFooter = R"(
'reversi COMMAND --help' describes a command.

A board is a title line, a line 'COLUMNS ROWS B|W' with the side to move, that
many rows of B, W and spaces, and an empty line.

Examples:
  reversi < test_in                    answer each board
  reversi --format json a.txt b.txt    one JSON object a board
  reversi --strict --keep-going in     report every bad board in a file
  reversi check test_in test_out       compare with an expected file
  reversi check --program ./mine       find the smallest board that ./mine gets wrong
  reversi watch --black 2              watch the computer play itself

Exit codes: 0 success; 1 malformed input or a failed check; 2 wrong usage or an I/O failure.
)";

constexpr option kOptions[] = {
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 0},
    {"strict", no_argument, nullptr, 0},
    {"lenient", no_argument, nullptr, 0},
    {"keep-going", no_argument, nullptr, 0},
    {"keep-cr", no_argument, nullptr, 0},
    {"engine", required_argument, nullptr, 0},
    {"format", required_argument, nullptr, 0},
    {},
};

/// Each option that was given, with its value.
using GivenOptions = std::map<std::string, std::string>;

Failure wrong_usage(const std::string& message) { return Failure(visible(message) + "\nTry 'reversi --help'."); }

/// getopt_long takes any start of a name, and would read --keep as --keep-going. The other commands take whole names.
bool is_cut_short(std::string_view argument, const std::string& name) {
  return argument.substr(0, argument.find('=')) != "--" + name;
}

template <class T>
T chosen(const GivenOptions& given, const std::string& name, std::initializer_list<std::pair<const char*, T>> choices) {
  if (!given.contains(name)) return choices.begin()->second;
  std::string words;
  for (const auto& [word, meaning] : choices) {
    if (given.at(name) == word) return meaning;
    words.append(words.empty() ? "" : ", ").append(word);
  }
  throw wrong_usage("--" + name + ": found '" + given.at(name) + "', expected one of " + words);
}

}  // namespace

MainArguments parse_main_arguments(int argc, char** argv) {
  constexpr int kPath = 1;
  MainArguments arguments;
  GivenOptions given;
  std::string complaint;
  // The leading "-" keeps the arguments in their order, and the ":" leaves the messages to us.
  for (int at = optind, index = 0, found = 0; (found = getopt_long(argc, argv, "-:h", kOptions, &index)) != -1;
       at = optind) {
    const std::string name = kOptions[index].name;
    const bool is_long = found == 0 || (found == 'h' && std::string_view(argv[at]).starts_with("--"));
    if (found == kPath) {
      arguments.paths.emplace_back(optarg);
    } else if (found == '?' || (is_long && is_cut_short(argv[at], name))) {
      complaint = std::string("The following argument was not expected: ") + argv[at];
    } else if (found == 'h') {
      arguments.wants_help = true;
    } else if (found == ':') {
      complaint = std::string(argv[at]) + ": 1 required TEXT missing";
    } else if (!given.emplace(name, optarg != nullptr ? optarg : "").second && optarg != nullptr) {
      complaint = "--" + name + ": given more than once";
    }
  }
  arguments.paths.insert(arguments.paths.end(), argv + optind, argv + argc);
  arguments.wants_version = given.contains("version");
  if (arguments.wants_help || arguments.wants_version) return arguments;
  if (given.contains("strict") && given.contains("lenient")) complaint = "--strict excludes --lenient";
  if (!complaint.empty()) throw wrong_usage(complaint);

  BatchOptions& options = arguments.options;
  if (given.contains("strict")) options.strictness = Strictness::kStrict;
  if (given.contains("lenient")) options.strictness = Strictness::kLenient;
  options.keep_going = given.contains("keep-going");
  options.keep_cr = given.contains("keep-cr");
  options.engine = chosen<Engine>(
      given, "engine", {{"auto", Engine::kAuto}, {"contracts", Engine::kContracts}, {"bitboards", Engine::kBitboards}});
  options.json = chosen<bool>(given, "format", {{"text", false}, {"json", true}});
  return arguments;
}

std::string main_help() {
  constexpr std::size_t kNameWidth = 10;
  std::string help = kUsage;
  for (const CommandEntry& command : kCommands) {
    help.append("  ").append(command.name).append(kNameWidth - command.name.size(), ' ').append(command.summary) +=
        '\n';
  }
  return help + kFooter;
}

}  // namespace reversi
