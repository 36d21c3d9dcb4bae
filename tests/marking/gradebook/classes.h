#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace reversi::test {

/// Paths and contents. A path that ends in a slash is a folder.
using Files = std::vector<std::pair<std::string, std::string>>;

/// The bytes of a zip.
[[nodiscard]] std::string zipped(const Files& files);

/// The plain, right solution, with the first `from` replaced by `to`.
[[nodiscard]] std::string plain_solution(const std::string& from = "", const std::string& to = "");

inline const auto kCaseName = [](const auto& info) { return std::string(info.param.name); };

}  // namespace reversi::test
