#pragma once

#include <archive.h>
#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "helpers/paths.h"
#include "marking/intake/submission.h"

namespace reversi::test {

using namespace marking;

/// Paths and contents. A path that ends in a slash is a folder.
using Files = std::vector<std::pair<std::string, std::string>>;

/// One of libarchive's functions that choose a format or a filter.
using Choice = int (*)(archive*);

/// The bytes of an archive. If the options ask for encryption, there is a password.
[[nodiscard]] std::string packed(const Files& files, const char* options = "",
                                 Choice format = archive_write_set_format_zip,
                                 Choice filter = archive_write_add_filter_none);

/// Writes the files into a new folder inside `around`, and returns its path.
std::string unpacked(const Files& files, const TempDir& around, const std::string& name = "folder");

/// The refusal, or "name=text" for each file without an #include, and then each doubt after a slash.
[[nodiscard]] std::string summary(const intake::Submission& submission);

inline const auto kCaseName = [](const auto& info) { return std::string(info.param.name); };

}  // namespace reversi::test
