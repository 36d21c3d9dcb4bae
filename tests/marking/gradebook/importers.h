#pragma once

// What each platform's importer does with a file, as far as its source or its manual says. Each throws
// std::runtime_error where the platform would refuse the file.

#include <map>
#include <string>
#include <vector>

namespace reversi::test {

using Cells = std::map<std::string, std::string>;

/// After lib/gradebook_importer.rb and process_gradebook_upload.js.
struct Canvas {
  std::map<std::string, Cells> grades;  ///< By assignment id, and then by user id.
  Cells maxima;
  std::vector<std::vector<std::string>> groups;

  void import(const std::string& csv);
};

/// After importgradeslib.php and locallib.php in mod/assign/feedback/offline.
struct Moodle {
  struct Participant {
    std::string grade{};
    std::string comment{};
    bool is_locked = false;
    bool was_touched = false;  ///< Since the date that the worksheet has, or at any time if that is not English.
  };

  std::vector<std::string> headings;  ///< Of the identifier, the grade, its date and the comments.
  std::string word;                   ///< Before a participant's number.
  double maximum = 0;
  std::map<std::string, Participant> participants;

  /// Returns how many grades it took.
  int import(const std::string& csv, bool allows_updating);
};

/// After its manual.
struct Brightspace {
  std::map<std::string, Cells> grades;  ///< By item, and then by username.

  void import(const std::string& csv);
};

}  // namespace reversi::test
