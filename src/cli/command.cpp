#include "cli/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "contract/contract.h"
#include "io/failure.h"
#include "io/format.h"

namespace reversi {
namespace {

/// CLI11's own conversions would also take "0x10", and read "010" as 8.
template <class Number>
Number read_number(const std::string& text, Number least, Number most, const char* kind) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && least <= number && number <= most) return number;
  throw Failure(formatted("{} from {} to {}", kind, least, most));
}

}  // namespace

struct Command::Parser {
  CLI::App app;
  std::vector<std::string> arguments;
};

Command::Command(const std::string& name, const std::string& summary, std::vector<std::string> arguments)
    : parser_(new Parser{CLI::App(summary, name), std::move(arguments)}) {
  parser_->app.set_help_flag("-h,--help", "Print this help");
  parser_->app.set_version_flag(
      "--version",
      formatted("reversi {}{}", REVERSI_VERSION_TEXT, kContractsAbort ? " (debug: broken contracts abort)" : ""),
      "Print the version");
}

Command::~Command() = default;

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  // Without a text of its own, a flag is followed in the help by a list of the options that it excludes.
  parser_->app.add_flag(name, target, help)->option_text(" ");
}

void Command::value(const std::string& name, const std::string& placeholder, const std::string& help,
                    std::function<void(const std::string&)> read) {
  const auto read_or_explain = [name, read = std::move(read)](const std::string& given) {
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
  parser_->app.add_option(name, target, help)->option_text(placeholder + "...");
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
  std::vector<std::string> reversed(parser_->arguments.rbegin(), parser_->arguments.rend());
  try {
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    write_out(app.help());
    throw AlreadyAnswered{};
  } catch (const CLI::CallForVersion& version) {
    print_out("{}\n", version.what());
    throw AlreadyAnswered{};
  } catch (const CLI::ParseError& error) {
    std::string message = visible(error.what());
    if (const std::size_t at = message.find("At Most 1 required"); at != std::string::npos) {
      message.replace(at, std::string::npos, "given more than once");
    }
    throw Failure(formatted("{}\nTry '{} --help'.", message, app.get_name()));
  }
}

bool Command::given(const std::string& name) const { return parser_->app.count(name) > 0; }

}  // namespace reversi
