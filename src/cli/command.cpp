#include "cli/command.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "contract/contract.h"
#include "io/failure.h"
#include "io/format.h"

namespace reversi {
namespace {

template <class Number>
std::optional<Number> number_in(const std::string& text) {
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

template <class Number>
Number read_number(const std::string& text, Number least, Number most, const char* kind) {
  const std::optional<Number> number = number_in<Number>(text);
  if (number && least <= *number && *number <= most) return *number;
  throw Failure(formatted("{} from {} to {}", kind, least, most));
}

/// A negative number, "-" and a position such as "---OX..." are values.
bool looks_like_option(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  return dashes == 2 || (dashes == 1 && word[1] != '.' && (word[1] < '0' || word[1] > '9'));
}

}  // namespace

struct Command::Option {
  enum class Takes { kNothing, kOne, kMany };

  std::string name;
  std::string placeholder;
  std::string help;
  Takes takes;
  std::function<void(const std::string&)> read;
  bool is_required = false;
  std::vector<std::string> excluded{};
  std::vector<std::string> values{};  ///< One for each time that it was given.

  [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }

  /// completion.bash reads this layout.
  [[nodiscard]] std::string help_entry() const {
    constexpr std::size_t kColumn = 30;
    const std::string next_line = '\n' + std::string(kColumn, ' ');
    std::string entry = formatted("  {}{} {}{}", name == "--help" ? "-h," : "", name,
                                  is_positional() ? "" : placeholder, takes == Takes::kMany ? "..." : "");
    entry += entry.size() < kColumn ? std::string(kColumn - entry.size(), ' ') : next_line;
    for (const char letter : help) entry += letter == '\n' ? next_line : std::string(1, letter);
    return entry + '\n';
  }

  /// `word` names this option, and `rest` follows it. Returns how many of those words are its own.
  std::size_t take(const std::string& word, std::span<const std::string> rest) {
    const std::size_t equals = word.find('=');
    std::size_t taken = 0;
    if (equals != std::string::npos) {
      values.push_back(word.substr(equals + 1));
    } else if (takes == Takes::kNothing) {
      values.emplace_back("true");
    } else if (rest.empty()) {
      throw Failure(formatted("{}: found nothing, expected {}", name, placeholder));
    } else {
      values.push_back(rest[taken++]);
    }
    while (takes == Takes::kMany && taken < rest.size() && !looks_like_option(rest[taken])) {
      if (rest[taken] == "--") return taken + 1;
      values.push_back(rest[taken++]);
    }
    return taken;
  }

  void deliver() const {
    if (is_required && values.empty()) throw Failure(name + " is required");
    if (takes == Takes::kOne && values.size() > 1) throw Failure(name + ": given more than once");
    for (const std::string& value : values) {
      try {
        read(value);
      } catch (const Failure& expected) {
        throw Failure(formatted("{}: found '{}', expected {}", name, value, expected.what()));
      }
    }
  }
};

Command::Command(std::string name, std::string summary, std::vector<std::string> arguments)
    : name_(std::move(name)), summary_(std::move(summary)), arguments_(std::move(arguments)) {
  options_.push_back({"--help", "", "Print this help", Option::Takes::kNothing, {}});
  options_.push_back({"--version", "", "Print the version", Option::Takes::kNothing, {}});
}

Command::~Command() = default;

void Command::flag(const std::string& name, bool& target, const std::string& help) {
  options_.push_back({name, "", help, Option::Takes::kNothing, [&target](const std::string& given) {
                        if (given != "true" && given != "false") throw Failure("true or false");
                        target = given == "true";
                      }});
}

void Command::value(const std::string& name, const std::string& placeholder, const std::string& help,
                    std::function<void(const std::string&)> read) {
  options_.push_back({name, placeholder, help, Option::Takes::kOne, std::move(read)});
}

void Command::text(const std::string& name, const std::string& placeholder, std::string& target,
                   const std::string& help) {
  value(name, placeholder, help, [&target](const std::string& given) { target = given; });
}

void Command::list(const std::string& name, const std::string& placeholder, std::vector<std::string>& target,
                   const std::string& help) {
  options_.push_back({name, placeholder, help, Option::Takes::kMany,
                      [&target](const std::string& given) { target.push_back(given); }});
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

void Command::require(const std::string& name) { options_[index_of(name)].is_required = true; }

void Command::exclude_each_other(const std::string& first, const std::string& second) {
  options_[index_of(first)].excluded.push_back(second);
}

void Command::parse() try {
  const std::optional<std::string> stray = sort_arguments();
  if (given("--version")) {
    print_out("reversi {}{}\n", REVERSI_VERSION_TEXT, kContractsAbort ? " (debug: broken contracts abort)" : "");
    throw AlreadyAnswered{};
  }
  if (given("--help")) {
    write_out(help_text());
    throw AlreadyAnswered{};
  }
  if (stray) throw Failure(formatted("'{}' was not expected", *stray));
  for (const Option& option : options_) {
    option.deliver();
    for (const std::string& other : option.excluded) {
      if (!option.values.empty() && given(other)) throw Failure(formatted("{} excludes {}", option.name, other));
    }
  }
} catch (const Failure& failure) {
  throw Failure(formatted("{}\nTry '{} --help'.", visible(failure.what()), name_));
}

bool Command::given(const std::string& name) const { return !options_[index_of(name)].values.empty(); }

std::size_t Command::index_of(const std::string& name) const {
  for (std::size_t index = 0; index < options_.size(); ++index) {
    if (options_[index].name == name) return index;
  }
  throw std::logic_error("no option " + name + " was declared");
}

std::optional<std::string> Command::sort_arguments() {
  std::optional<std::string> stray;
  bool options_are_over = false;
  for (std::size_t next = 0; next < arguments_.size();) {
    const std::string& word = arguments_[next++];
    if (word == "--" && !std::exchange(options_are_over, true)) continue;
    const bool is_option = !options_are_over && looks_like_option(word);
    const std::string name = word == "-h" ? "--help" : word.substr(0, word.find('='));
    const auto option = std::find_if(options_.begin(), options_.end(), [&](const Option& one) {
      return is_option ? one.name == name
                       : one.is_positional() && (one.takes == Option::Takes::kMany || one.values.empty());
    });
    if (option == options_.end()) {
      stray = stray.value_or(word);
    } else if (is_option) {
      next += option->take(word, std::span(arguments_).subspan(next));
    } else {
      option->values.push_back(word);
    }
  }
  return stray;
}

std::string Command::help_text() const {
  std::string usage = "Usage: " + name_ + " [OPTIONS]";
  std::string positionals;
  std::string options;
  for (const Option& option : options_) {
    (option.is_positional() ? positionals : options) += option.help_entry();
    if (!option.is_positional()) continue;
    const std::string name = option.name + (option.takes == Option::Takes::kMany ? "..." : "");
    usage += option.is_required ? " " + name : " [" + name + "]";
  }
  return summary_ + '\n' + usage + '\n' + (positionals.empty() ? "" : "\nPositionals:\n" + positionals) +
         "\nOptions:\n" + options + '\n' + (footer_.empty() ? "" : footer_ + '\n');
}

}  // namespace reversi
