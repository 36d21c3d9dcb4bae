#include "marking/intake/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/random.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <new>
#include <utility>

#include "core/platform/c_library.h"
#include "core/printing/glyph.h"
#include "marking/intake/digest.h"
#include "marking/intake/rar5.h"
#include "marking/intake/zip.h"
#include "support/text/format.h"

namespace reversi::marking::intake {
namespace {

constexpr std::size_t kBlockBytes = 64 << 10;
constexpr int kDeepestArchive = 3;

using Handle = std::unique_ptr<archive, int (*)(archive*)>;

Handle owned(archive* made) {
  if (made == nullptr) throw std::bad_alloc();
  return {made, archive_free};
}

std::string error_in(const Handle& handle) {
  const char* const text = archive_error_string(handle.get());
  return text == nullptr ? "it ends too soon" : visible(split(text, "\n")[0]);
}

/// One pass through an archive, which reads all of it or throws Unreadable.
class ArchiveReader {
 public:
  /// The bytes must outlive the reader.
  static ArchiveReader of_bytes(std::string_view bytes) {
    return {[bytes](std::uint64_t offset, std::size_t count) {
              return std::string(bytes.substr(std::min<std::uint64_t>(offset, bytes.size()), count));
            },
            [bytes](archive* handle) { return archive_read_open_memory(handle, bytes.data(), bytes.size()); }};
  }

  static ArchiveReader of_file(const std::string& path) {
    return {[path](std::uint64_t offset, std::size_t count) {
              std::string bytes(count, '\0');
              std::ifstream file(path, std::ios::binary);
              file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
              return bytes.substr(0, file.gcount());
            },
            [&path](archive* handle) { return archive_read_open_filename(handle, path.c_str(), kBlockBytes); }};
  }

  /// Null at the end.
  archive_entry* next() {
    if (start_.starts_with("PK\5\6")) return nullptr;
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    const int format = archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK;
    const la_int64_t position = archive_filter_bytes(handle_.get(), 0);
    if (status == ARCHIVE_EOF) {
      // libarchive forgives an archive that ends where a header should start. Only a RAR 4 may lack its end block, and
      // then no part of a header is left over. So nothing shows that a RAR 4 was cut exactly between two files.
      const bool lacks_end_block = position == archive_read_header_position(handle_.get());
      if (format == ARCHIVE_FORMAT_TAR && lacks_end_block) fail();
      if (format == ARCHIVE_FORMAT_RAR && lacks_end_block && !read_at_(position, 1).empty()) fail();
      if (format == ARCHIVE_FORMAT_RAR_V5 && !rar5_.is_complete) fail();
      return nullptr;
    }
    // ARCHIVE_RETRY is no success: it means that a damaged header was skipped, and a file with it.
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || archive_entry_is_encrypted(entry) != 0) fail();
    if (std::exchange(is_first_, false) && format == ARCHIVE_FORMAT_ZIP && !opens_the_zip(entry, position)) fail();
    return entry;
  }

  /// The next bytes of the entry, or none at its end.
  std::string_view read() {
    const la_ssize_t count = archive_read_data(handle_.get(), block_.data(), block_.size());
    if (count < 0) fail();
    return {block_.data(), static_cast<std::size_t>(count)};
  }

 private:
  ArchiveReader(ReadAt read_at, const std::function<int(archive*)>& open)
      : read_at_(std::move(read_at)), start_(read_at_(0, kZipHeaderBytes)), rar5_(summarise_rar5(read_at_)) {
    if (rar5_.is_encrypted) throw Unreadable(kHasPassword);
    // Each format that is not named here stays out of the program, with the libraries that it needs.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_7zip, archive_read_support_format_tar,
          archive_read_support_format_rar, archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
      support(handle_.get());
    }
    archive_read_set_format_option(handle_.get(), "zip", "mac-ext", nullptr);
    if (start_.starts_with("PK\5\6") || open(handle_.get()) == ARCHIVE_OK) return;
    throw Unreadable(start_.starts_with("PK") ? "is cut short or damaged: the list of its files is missing"
                                              : "is damaged, or is no zip, 7z, RAR or tar archive");
  }

  /// A zip is read from its end, so one that was cut short can pass for the last zip inside it. The first entry of that
  /// one does not follow the header with which the file starts, whose last fields are the lengths of two more.
  [[nodiscard]] bool opens_the_zip(archive_entry* first, la_int64_t position) const {
    if (start_.size() < kZipHeaderBytes) return false;
    const auto length_at = [this](std::size_t at) {
      return static_cast<unsigned char>(start_[at]) + 256 * static_cast<unsigned char>(start_[at + 1]);
    };
    const char* const target = archive_entry_symlink(first);
    const std::size_t beyond = target == nullptr ? 0 : std::string_view(target).size();
    return static_cast<std::size_t>(position) <= kZipHeaderBytes + length_at(26) + length_at(28) + beyond;
  }

  [[noreturn]] void fail() const {
    // libarchive tells most causes apart only in words.
    const std::string error = error_in(handle_);
    if (archive_read_has_encrypted_entries(handle_.get()) > 0) throw Unreadable(kHasPassword);
    const bool is_sound = error.find("upport") != std::string::npos || error.find("codec") != std::string::npos;
    throw Unreadable((is_sound ? "is packed by a method that cannot be read here: " : "is cut short or damaged: ") +
                     error);
  }

  static constexpr std::size_t kZipHeaderBytes = 30;
  static constexpr const char* kHasPassword = "is locked with a password";

  Utf8Locale locale_;  ///< libarchive drops a name that the locale cannot spell.
  Handle handle_ = owned(archive_read_new());
  ReadAt read_at_;
  std::string start_;
  Rar5Summary rar5_;
  std::string block_ = std::string(kBlockBytes, '\0');
  bool is_first_ = true;
};

/// Some Windows tools write backslashes. As unzip does, this drops what would lead outside. Empty for clutter.
std::string tidy_path(std::string name) {
  constexpr std::size_t kLongest = 4096;
  if (name.size() > kLongest) throw Unreadable(formatted("holds a name of more than {} bytes", kLongest));
  // In Shift JIS, GBK and Big5 the same byte may be the second half of a character.
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t bytes = first_glyph(std::string_view(name).substr(at)).bytes;
    if (name[at] == '\\') name[at] = '/';
    at += bytes == 1 && static_cast<unsigned char>(name[at]) >= 0x80 ? 2 : bytes;
  }
  std::vector<std::string_view> parts = split(name, "/");
  std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "." || part == ".."; });
  return std::any_of(parts.begin(), parts.end(), is_junk_name) ? "" : joined(parts, "/");
}

/// Turns archives into entries, and counts them against one allowance.
class Unpacker {
 public:
  explicit Unpacker(ArchiveLimits allowed) : allowed_(allowed) {}

  /// `depth` is 0 for the download of a class.
  Entries list(ArchiveReader reader, int depth) {
    Entries entries;
    while (archive_entry* const header = reader.next()) {
      if (++used_.entries > allowed_.entries) throw Unreadable(formatted("holds more than {} files", allowed_.entries));
      if (archive_entry_pathname(header) == nullptr) {
        if (depth == 0) throw Unreadable("holds a file whose name cannot be read");
        entries.push_back({std::string(kUnnamed), unreadable("has a name that cannot be read")});
        continue;
      }
      Entry entry{tidy_path(archive_entry_pathname(header))};
      if (archive_entry_filetype(header) == AE_IFREG && archive_entry_hardlink(header) == nullptr) {
        entry.read = content(reader, entry.path, archive_entry_size(header));
      } else if (archive_entry_filetype(header) != AE_IFDIR) {
        entry.read = unreadable("is a link, or no regular file");
      }
      if (entry.path.empty()) continue;
      if (!entry.read || file_type(entry.path) != FileType::kArchive) {
        entries.push_back(std::move(entry));
      } else if (depth == 0) {
        add_own_archive(entry, entries);
      } else {
        add(entry, entries, depth + 1);
      }
    }
    return entries;
  }

  void add(const Entry& archive, Entries& entries, int depth) try {
    if (depth > kDeepestArchive) throw Unreadable(formatted("lies inside {} other archives", kDeepestArchive));
    const std::string bytes = archive.read();
    Entries inside = list(ArchiveReader::of_bytes(bytes), depth);
    entries.push_back({archive.path});
    for (Entry& entry : inside) entries.push_back({archive.path + '/' + entry.path, std::move(entry.read)});
  } catch (const Unreadable& problem) {
    entries.push_back({archive.path, unreadable(problem.what(), fingerprint_of(archive))});
  }

 private:
  /// Keeps only what may be wanted later, so that reports and built programs take no memory.
  Content content(ArchiveReader& reader, const std::string& path, std::uint64_t claimed_bytes) {
    const std::uint64_t most = most_bytes_of(path);
    require_room_for(claimed_bytes);
    const std::uint64_t used_before = used_.unpacked_bytes;
    std::string bytes;
    for (std::string_view block; !(block = reader.read()).empty(); used_.unpacked_bytes += block.size()) {
      require_room_for(block.size());
      if (bytes.size() <= most) bytes += block;
    }
    if (bytes.size() > most) return too_large(path, used_.unpacked_bytes - used_before);
    const FileType type = file_type(path);
    const bool is_text =
        bytes.find('\0') == std::string::npos || bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    if (path.empty() || (type == FileType::kOther && !is_text)) return unreadable("is not text", digest(bytes));
    if (type != FileType::kArchive) used_.kept_bytes += bytes.size();
    if (used_.kept_bytes > allowed_.kept_bytes) {
      throw Unreadable(formatted("holds more than {} MiB of text", allowed_.kept_bytes / kMebibyte));
    }
    return [kept = std::make_shared<const std::string>(std::move(bytes))] { return *kept; };
  }

  void require_room_for(std::uint64_t bytes) const {
    if (bytes <= allowed_.unpacked_bytes - used_.unpacked_bytes) return;
    throw Unreadable(formatted("unpacks to more than {} MiB", allowed_.unpacked_bytes / kMebibyte));
  }

  ArchiveLimits allowed_;
  ArchiveLimits used_;
};

}  // namespace

Entries list_class_archive(const std::string& path) {
  return Unpacker(kForAClass).list(ArchiveReader::of_file(path), 0);
}

void add_own_archive(const Entry& archive, Entries& entries) { Unpacker(kForAStudent).add(archive, entries, 1); }

std::vector<FileToZip> files_in_zip(const std::string& path) try {
  std::vector<FileToZip> files;
  std::uint64_t total = 0;
  ArchiveReader reader = ArchiveReader::of_file(path);
  while (archive_entry* const header = reader.next()) {
    if (archive_entry_pathname(header) == nullptr) return {};
    files.push_back({archive_entry_pathname(header), "", (archive_entry_perm(header) & 0100) != 0});
    for (std::string_view block; !(block = reader.read()).empty(); files.back().bytes += block) {
      total += block.size();
      if (total > kForAStudent.unpacked_bytes) return {};
    }
  }
  return files;
} catch (const Unreadable&) {
  return {};
}

std::string zip_of(std::span<const FileToZip> files) {
  const Utf8Locale locale;
  std::string zip;
  const Handle handle = owned(archive_write_new());
  const auto require = [&handle](la_ssize_t status) {
    if (status < 0) throw Failure("cannot make a zip: " + error_in(handle));
  };
  const auto append = [](archive*, void* into, const void* bytes, std::size_t count) noexcept {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), count);
    return static_cast<la_ssize_t>(count);
  };
  require(archive_write_set_format_zip(handle.get()));
  require(archive_write_set_bytes_per_block(handle.get(), 0));
  require(archive_write_open(handle.get(), &zip, nullptr, append, nullptr));
  for (const FileToZip& file : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (file.executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.bytes.size()));
    require(archive_write_header(handle.get(), entry.get()));
    require(archive_write_data(handle.get(), file.bytes.data(), file.bytes.size()));
  }
  require(archive_write_close(handle.get()));
  return zip;
}

}  // namespace reversi::marking::intake

/// The static libarchive is linked to this in place of arc4random_buf, with which the program would need glibc 2.36 and
/// not start on Ubuntu 22.04. It asks for a few bytes, and only to encrypt.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker chooses the name.
extern "C" void __wrap_arc4random_buf(void* into, std::size_t count) {
  if (getentropy(into, count) != 0) std::abort();
}
