#pragma once

// A platform imports grades only in the form of its own export, so that is what gets filled in.

#include <optional>
#include <string>
#include <vector>

#include "marking/gradebook/csv.h"
#include "marking/intake/roster.h"

namespace reversi::marking::gradebook {

struct Export {
  struct Column {
    std::size_t index = 0;
    std::string title;    ///< The heading without what the platform adds to it.
    std::string maximum;  ///< As the export writes it, or empty.
  };

  struct Person {
    std::size_t row = 0;
    std::string name;
    std::string id;  ///< As in the platform's download, or empty if the export does not have that.
  };

  intake::Platform platform = intake::Platform::kNone;
  std::vector<Column> columns;  ///< Those that take points.
  std::vector<Person> people;
  std::string where;  ///< To import it.
  bool skips_above_maximum = false;
};

/// Nothing if the table is not from Canvas, Moodle or Brightspace.
[[nodiscard]] std::optional<Export> read_export(const Table& table);

}  // namespace reversi::marking::gradebook
