#pragma once

#include <span>
#include <string>

#include "intake/entry.h"
#include "intake/zip.h"

namespace reversi::intake {

[[nodiscard]] bool has_zip_library();

/// The entries of a zip on disk or in memory, without clutter. Each throws Unreadable, whose message goes on from the
/// zip's name: "is damaged or is no zip".
[[nodiscard]] Entries list_zip_file(const std::string& path, Limits limits);
[[nodiscard]] Entries list_zip_bytes(std::string bytes, Limits limits);

/// Throws Failure.
void write_zip(const std::string& path, std::span<const FileToZip> files);

}  // namespace reversi::intake
