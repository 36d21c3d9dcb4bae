#include "checker/judge/pairs.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>

#include "checker/judge/content.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/ascii.h"

namespace reversi::checker {
namespace {

namespace fs = std::filesystem;

/// What a Mac adds to an archive or a memory stick, named after the real files.
bool is_mac_metadata(const std::string& name) { return name.starts_with("._") || name == "__MACOSX"; }

/// Such a file may quote a board, or be named after one, and is still no test. Nor is an editor's backup.
bool is_of_other_kind(const std::string& name) {
  constexpr std::array kOtherKinds{".c", ".class", ".cpp", ".h",  ".html", ".java", ".js",  ".md",
                                   ".o", ".pdf",   ".png", ".py", ".sh",   ".swp",  ".bak", "~"};
  const std::string lower = in_lower_case(name);
  const auto is_of_kind = [&](const char* kind) { return lower.ends_with(kind); };
  return is_mac_metadata(name) || std::any_of(kOtherKinds.begin(), kOtherKinds.end(), is_of_kind);
}

/// The file name of an input or an expected output, taken apart at the word that says which it is.
struct PairName {
  std::string name;
  std::string stem;  ///< What stands before the separator, a slash, and what stands after the word.
  char separator = 0;
  std::string word;
  bool has_txt = false;

  [[nodiscard]] bool is_input() const { return word.starts_with("in"); }

  /// Beside such a file, one called "out" is more likely what a program printed.
  [[nodiscard]] bool is_called_expected() const { return word.starts_with("exp"); }

  /// NAME_in does not go with NAME.out, or a_in would take the compiler's a.out.
  [[nodiscard]] bool is_answered_by(const PairName& other) const {
    return !other.is_input() && (!other.word.starts_with("out") || other.separator == separator);
  }
};

/// The last such word counts, so in_corner.out is an output. "expected_output" is one word.
std::optional<PairName> pair_name(const std::string& name) {
  constexpr std::array<std::string_view, 6> kWords{"in", "input", "out", "output", "ans", "expected"};
  constexpr const char* kLetters = "abcdefghijklmnopqrstuvwxyz";
  if (is_of_other_kind(name)) return std::nullopt;
  std::string bare = in_lower_case(name);
  while (bare.ends_with(".txt")) bare.resize(bare.size() - 4);

  std::optional<PairName> found;
  for (std::size_t start = 0, end = 0; (start = bare.find_first_of(kLetters, end)) != std::string::npos;) {
    end = std::min(bare.find_first_not_of(kLetters, start), bare.size());
    const std::string word = bare.substr(start, end - start);
    for (const std::string_view tail : {"_output", "-output"}) {
      if (word == "expected" && bare.compare(end, tail.size(), tail) == 0) end += tail.size();
    }
    if (std::find(kWords.begin(), kWords.end(), word) == kWords.end()) continue;
    const bool is_separated = start > 0 && std::string_view("_.- ").find(name[start - 1]) != std::string_view::npos;
    const std::string stem = name.substr(0, start - (is_separated ? 1 : 0)) + '/' + name.substr(end, bare.size() - end);
    found = {name, stem, is_separated ? name[start - 1] : '\0', word, bare.size() < name.size()};
  }
  return found;
}

bool holds_half_a_test(const fs::path& path) {
  if (is_of_other_kind(path.filename().string())) return false;
  return content_of_path(path.string()) != Content::kUnknown;
}

/// Wider than pair_name(): also TestInput1.txt, testin or 1.exp.
bool suggests_test(const std::string& name) {
  constexpr std::array kWords{" in ",   " out ",  " ans ",    " exp ",   "input",
                              "output", "answer", "expected", "testin ", "testout "};
  if (name == "a.out" || is_of_other_kind(name)) return false;
  std::string lower = in_lower_case(name);
  for (char& letter : lower) letter = 'a' <= letter && letter <= 'z' ? letter : ' ';
  const auto is_in_name = [&](const char* word) { return (' ' + lower + ' ').find(word) != std::string::npos; };
  return std::any_of(kWords.begin(), kWords.end(), is_in_name);
}

/// Names prove nothing here: .git may have a branch called sign-in.
bool holds_tests(const fs::path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
       !error && entry != end; entry.increment(error)) {
    if (holds_half_a_test(entry->path())) return true;
  }
  return false;
}

class PairFinder {
 public:
  void search(const fs::path& folder) {
    std::map<std::string, std::vector<PairName>> by_stem;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      const fs::path& path = entry->path();
      const std::string name = path.filename().string();
      if (is_mac_metadata(name)) continue;
      if (is_folder(path.string())) {
        enter(*entry);
      } else if (name.starts_with('.')) {
        if (suggests_test(name) || holds_half_a_test(path)) warn(path, "is hidden");
      } else if (const std::optional<PairName> parts = pair_name(name)) {
        // A dangling link counts, so that it is reported rather than passed over.
        by_stem[in_lower_case(parts->stem)].push_back(*parts);
      } else if (suggests_test(name) || holds_half_a_test(path)) {
        warn(path, "is not named as half of a pair, such as test_in2 or 1.out,");
      }
    }
    if (error) throw system_failure("read", folder.string(), error.value());
    for (const auto& [stem, files] : by_stem) pair_up(folder, files);
  }

  [[nodiscard]] FolderOfPairs sorted() && {
    std::sort(found_.pairs.begin(), found_.pairs.end(),
              [](const FilePair& a, const FilePair& b) { return a.input < b.input; });
    std::sort(found_.warnings.begin(), found_.warnings.end());
    return std::move(found_);
  }

 private:
  void warn(const fs::path& path, const char* reason) {
    found_.warnings.push_back(visible(path.string()) + ' ' + reason + " and is left out");
  }

  void enter(const fs::directory_entry& folder) {
    // A link could lead round in a circle.
    const bool is_link = folder.is_symlink();
    if (!is_link && !folder.path().filename().string().starts_with('.')) {
      search(folder.path());
    } else if (holds_tests(folder.path())) {
      warn(folder.path(), is_link ? "is a link to a folder" : "is hidden");
    }
  }

  /// Of several outputs that would do, an input takes the one whose name is most like its own.
  static const PairName* partner_of(const PairName& input, const std::vector<PairName>& files) {
    const auto distance = [&](const PairName& output) {
      return std::tuple(output.stem != input.stem, !output.is_called_expected(), output.has_txt != input.has_txt,
                        output.word == "ans", output.word.ends_with("put") != input.word.ends_with("put"),
                        std::string_view(output.name));
    };
    const PairName* best = nullptr;
    for (const PairName& file : files) {
      if (input.is_answered_by(file) && (best == nullptr || distance(file) < distance(*best))) best = &file;
    }
    return best;
  }

  void pair_up(const fs::path& folder, const std::vector<PairName>& files) {
    std::vector<const PairName*> taken;
    for (const PairName& file : files) {
      if (!file.is_input()) continue;
      if (const PairName* partner = partner_of(file, files)) {
        found_.pairs.push_back({(folder / file.name).string(), (folder / partner->name).string()});
        taken.push_back(partner);
      } else {
        warn(folder / file.name, "has no expected output beside it");
      }
    }
    for (const PairName& file : files) {
      if (file.is_input() || std::count(taken.begin(), taken.end(), &file) > 0) continue;
      if (file.name == "a.out" && !holds_half_a_test(folder / file.name)) continue;
      warn(folder / file.name, "is the partner of no input");
    }
  }

  FolderOfPairs found_;
};

}  // namespace

FolderOfPairs find_pairs(const std::string& folder) {
  PairFinder finder;
  finder.search(folder);
  return std::move(finder).sorted();
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

}  // namespace reversi::checker
