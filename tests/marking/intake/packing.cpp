#include "marking/intake/packing.h"

#include <archive_entry.h>

#include <filesystem>

#include "core/platform/c_library.h"
#include "support/text/format.h"

namespace reversi::test {

using namespace marking;

std::string packed(const Files& files, const char* options, Choice format, Choice filter) {
  const Utf8Locale locale;
  std::string bytes;
  archive* const writer = archive_write_new();
  const auto append = [](archive*, void* into, const void* from, std::size_t count) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(from), count);
    return static_cast<la_ssize_t>(count);
  };
  const auto require = [writer](la_ssize_t status) { EXPECT_GE(status, 0) << archive_error_string(writer); };
  require(format(writer));
  require(filter(writer));
  require(archive_write_set_options(writer, options));
  require(archive_write_set_passphrase(writer, "sample"));
  require(archive_write_set_bytes_per_block(writer, 0));
  require(archive_write_open(writer, &bytes, nullptr, append, nullptr));
  for (const auto& [path, text] : files) {
    archive_entry* const entry = archive_entry_new();
    archive_entry_set_pathname(entry, path.c_str());
    archive_entry_set_mode(entry, (path.ends_with('/') ? AE_IFDIR : AE_IFREG) | 0755);
    archive_entry_set_size(entry, static_cast<la_int64_t>(text.size()));
    require(archive_write_header(writer, entry));
    if (!text.empty()) require(archive_write_data(writer, text.data(), text.size()));
    archive_entry_free(entry);
  }
  require(archive_write_close(writer));
  archive_write_free(writer);
  return bytes;
}

std::string unpacked(const Files& files, const TempDir& around, const std::string& name) {
  std::filesystem::create_directories(around.path(name));
  for (const auto& [path, text] : files) {
    const std::string inside = formatted("{}/{}", name, path);
    if (path.ends_with('/')) {
      std::filesystem::create_directories(around.path(inside));
    } else {
      around.write(inside, text);
    }
  }
  return around.path(name);
}

std::string summary(const intake::Submission& submission) {
  std::string line = submission.refusal + joined(submission.files, " ", [](const intake::SourceFile& file) {
                       return file.text.empty() || file.text.starts_with('#') ? file.name : file.name + '=' + file.text;
                     });
  for (const std::string& doubt : submission.doubts) line += " / " + doubt;
  return line;
}

}  // namespace reversi::test
