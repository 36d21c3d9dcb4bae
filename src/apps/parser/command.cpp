#include "apps/parser/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <type_traits>

#include "apps/common/programs.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi {
namespace {

template <class Number>
std::optional<Number> parse_number(const std::string& text) {
  const char* const last = text.data() + text.size();
  if constexpr (std::is_integral_v<Number>) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), last, number);
    return error == std::errc() && end == last ? std::optional(number) : std::nullopt;
  } else {
    // The libc++ of macOS has no from_chars for fractions.
    if (text.empty() || text[0] == '+' || text.find_first_not_of("0123456789.eE+-") != std::string::npos) return {};
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return end == last ? std::optional(number) : std::nullopt;
  }
}

/// CLI11's own conversions would also take "0x10", and read "010" as 8.
template <class Number>
Number read_number(const std::string& text, Number least, Number most, const char* kind) {
  const std::optional<Number> number = parse_number<Number>(text);
  if (number && least <= *number && *number <= most) return *number;
  throw Failure(formatted("{} from {} to {}", kind, least, most));
}

// CLI11 reads "[a,b]" as a list, "{}" as an empty one and "%%" as a separator, and has no switch against it. Such a
// value passes through it with a mark at its end.
constexpr char kMark = '\x1f';

std::string marked(const std::string& argument) {
  const bool is_special =
      argument.ends_with(']') || argument.ends_with("{}") || argument.ends_with("%%") || argument.ends_with(kMark);
  return is_special ? argument + kMark : argument;
}

std::string unmarked(std::string value) {
  if (value.ends_with(kMark)) value.pop_back();
  return value;
}

std::string help_entry(const CLI::Option& option) {
  constexpr std::size_t kColumn = 30;
  const std::string next_line = '\n' + std::string(kColumn, ' ');
  std::string entry = "  " + option.get_name(option.get_positional(), !option.get_positional());
  if (!option.get_option_text().empty()) entry += ' ' + option.get_option_text();
  entry += entry.size() < kColumn ? std::string(kColumn - entry.size(), ' ') : next_line;
  for (const char letter : option.get_description()) entry += letter == '\n' ? next_line : std::string(1, letter);
  return entry + '\n';
}

/// Laid out here, because completion.bash reads it, and CLI11's own layout differs by version and reflows the examples.
std::string help_of(const CLI::App& app) {
  std::string usage = "Usage: " + app.get_name() + " [OPTIONS]";
  std::string positionals;
  std::string options;
  for (const CLI::Option* option : app.get_options()) {
    (option->get_positional() ? positionals : options) += help_entry(*option);
    if (!option->get_positional()) continue;
    const std::string name = option->get_name(true) + (option->get_expected_max() > 1 ? "..." : "");
    usage += option->get_required() ? " " + name : " [" + name + "]";
  }
  const std::string footer = app.get_footer();
  return app.get_description() + '\n' + usage + '\n' + (positionals.empty() ? "" : "\nPositionals:\n" + positionals) +
         "\nOptions:\n" + options + '\n' + (footer.empty() ? "" : footer + '\n');
}

}  // namespace

struct Command::Parser {
  CLI::App app;
  std::vector<std::string> arguments;
};

Command::Command(const std::string& name, const std::string& summary, std::vector<std::string> arguments)
    : parser_(new Parser{CLI::App(summary, name), std::move(arguments)}) {
  parser_->app.set_help_flag("-h,--help", "Print this help");
  parser_->app.set_version_flag("--version", version_line(), "Print the version");
}

Command::~Command() = default;

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  // Without a text of its own, a flag is followed in the help by a list of the options that it excludes.
  parser_->app.add_flag(name, target, help)->option_text(" ");
}

void Command::value(const std::string& name, const std::string& placeholder, const std::string& help,
                    std::function<void(const std::string&)> read) {
  const auto read_or_explain = [name, read = std::move(read)](const std::string& parsed) {
    const std::string given = unmarked(parsed);
    try {
      read(given);
    } catch (const Failure& expected) {
      throw CLI::ValidationError(formatted("{}: found '{}', expected {}", name, given, expected.what()));
    }
  };
  parser_->app.add_option_function<std::string>(name, read_or_explain, help)
      ->option_text(name.starts_with('-') ? placeholder : " ");
}

void Command::text(const std::string& name, const std::string& placeholder, std::string& target,
                   const std::string& help) {
  value(name, placeholder, help, [&target](const std::string& given) { target = given; });
}

void Command::list(const std::string& name, const std::string& placeholder, std::vector<std::string>& target,
                   const std::string& help) {
  const auto read = [&target](const std::vector<std::string>& parsed) {
    target.resize(parsed.size());
    std::transform(parsed.begin(), parsed.end(), target.begin(), unmarked);
  };
  parser_->app.add_option_function<std::vector<std::string>>(name, read, help)->option_text(placeholder + "...");
}

void Command::integer(const std::string& name, int& target, int least, int most, const std::string& help) {
  value(name, "N", help,
        [=, &target](const std::string& given) { target = read_number(given, least, most, "a whole number"); });
}

void Command::integer(const std::string& name, std::uint64_t& target, std::uint64_t least, std::uint64_t most,
                      const std::string& help) {
  value(name, "N", help,
        [=, &target](const std::string& given) { target = read_number(given, least, most, "a whole number"); });
}

void Command::seconds(const std::string& name, double& target, double least, double most, const std::string& help) {
  value(name, "SECONDS", help,
        [=, &target](const std::string& given) { target = read_number(given, least, most, "a number of seconds"); });
}

void Command::choose(const std::string& name, const std::vector<std::string>& words, const std::string& help,
                     std::function<void(std::size_t)> chosen) {
  value(name, joined(words, "|"), help, [words, chosen = std::move(chosen)](const std::string& given) {
    const auto found = std::find(words.begin(), words.end(), given);
    if (found == words.end()) throw Failure("one of " + joined(words, ", "));
    chosen(found - words.begin());
  });
}

void Command::require(const std::string& name) { parser_->app.get_option(name)->required(); }

void Command::exclude_each_other(const std::string& first, const std::string& second) {
  parser_->app.get_option(first)->excludes(parser_->app.get_option(second));
}

void Command::footer(const std::string& text) { parser_->app.footer(text); }

void Command::parse() {
  CLI::App& app = parser_->app;
  std::vector<std::string> reversed(parser_->arguments.size());
  std::transform(parser_->arguments.rbegin(), parser_->arguments.rend(), reversed.begin(), marked);
  try {
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    write_out(help_of(app));
    throw AlreadyAnswered{};
  } catch (const CLI::CallForVersion& version) {
    write_out(version.what());
    throw AlreadyAnswered{};
  } catch (const CLI::ParseError& error) {
    std::string message = error.what();
    std::erase(message, kMark);
    // Versions of CLI11 differ in the capital.
    const std::size_t at = std::min(message.find("At Most 1 required"), message.find("At most 1 required"));
    if (at != std::string::npos) {
      message.replace(at, std::string::npos, "given more than once");
    }
    throw Failure(formatted("{}\nTry '{} --help'.", visible(message), app.get_name()));
  }
}

bool Command::given(const std::string& name) const { return parser_->app.count(name) > 0; }

const std::vector<std::string>& Command::arguments() const { return parser_->arguments; }

int run_subcommand(int argc, char** argv, std::initializer_list<Subcommand> commands) {
  return run_main([=]() -> int {
    for (const auto& [name, run] : commands) {
      if (argc < 2 || name != argv[1]) continue;
      Command command(formatted("reversi {}", name), std::string(find_command(name)->summary), {argv + 2, argv + argc});
      try {
        return run(command);
      } catch (const AlreadyAnswered&) {
        return kExitSuccess;
      }
    }
    throw Failure("this is a part of reversi, which starts it\nTry 'reversi --help'.");
  });
}

}  // namespace reversi
