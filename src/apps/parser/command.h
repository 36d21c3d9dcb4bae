#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace reversi {

/// Thrown by Command::parse() when --help or --version has answered, and nothing is left to do.
struct AlreadyAnswered {};

/// The options of one command. A command declares them over its local variables, calls parse() and does its work.
/// A name without dashes is a positional argument. A variable that the user does not set keeps its value, and the help
/// text states that default. CLI11 stays behind this class because it takes long to compile.
class Command {
 public:
  Command(const std::string& name, const std::string& summary, std::vector<std::string> arguments);
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  ~Command();

  void flag(const std::string& name, bool& target, const std::string& help);

  /// `read` takes the value, or throws a Failure that says what was expected, such as "a size from 1x1 to 25x25".
  void value(const std::string& name, const std::string& placeholder, const std::string& help,
             std::function<void(const std::string&)> read);

  void text(const std::string& name, const std::string& placeholder, std::string& target, const std::string& help);

  /// Takes every value up to the next option or "--".
  void list(const std::string& name, const std::string& placeholder, std::vector<std::string>& target,
            const std::string& help);

  void integer(const std::string& name, int& target, int least, int most, const std::string& help);
  void integer(const std::string& name, std::uint64_t& target, std::uint64_t least, std::uint64_t most,
               const std::string& help);
  void seconds(const std::string& name, double& target, double least, double most, const std::string& help);

  template <class T>
  void choice(const std::string& name, T& target, std::initializer_list<std::pair<const char*, T>> choices,
              const std::string& help) {
    std::vector<std::string> words;
    std::vector<T> values;
    for (const auto& [word, meaning] : choices) {
      words.emplace_back(word);
      values.push_back(meaning);
    }
    choose(name, words, help, [&target, values](std::size_t index) { target = values[index]; });
  }

  void require(const std::string& name);
  void exclude_each_other(const std::string& first, const std::string& second);

  /// Text for the end of --help, such as examples.
  void footer(const std::string& text);

  /// Throws Failure on wrong usage, or AlreadyAnswered.
  void parse();

  /// As they were given, without the command's name.
  [[nodiscard]] const std::vector<std::string>& arguments() const;

  /// After parse(): whether the user gave the option.
  [[nodiscard]] bool given(const std::string& name) const;

 private:
  void choose(const std::string& name, const std::vector<std::string>& words, const std::string& help,
              std::function<void(std::size_t)> chosen);

  struct Parser;
  std::unique_ptr<Parser> parser_;
};

struct Subcommand {
  std::string_view name;
  int (*run)(Command&);  ///< Returns the exit code, or throws Failure.
};

/// The main of a program behind `reversi`. Its first argument names one of its commands.
[[nodiscard]] int run_subcommand(int argc, char** argv, std::initializer_list<Subcommand> commands);

}  // namespace reversi
