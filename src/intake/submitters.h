#pragma once

// Gradescope numbers its folders, and says in submission_metadata.yml whose they are. submitters.cpp reads that with
// libyaml. In a build without it, submitters_absent.cpp says so.

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::intake {

struct Submitter {
  std::string name;
  std::string id;  ///< The student ID, or else the email address.
};

/// By folder. A group has several.
using Submitters = std::map<std::string, std::vector<Submitter>>;

[[nodiscard]] bool has_yaml_library();

/// Throws Unreadable.
[[nodiscard]] Submitters read_submitters(std::string_view yaml);

}  // namespace reversi::intake
