#include "intake/unzip.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <memory>

#include "io/files.h"
#include "io/format.h"

namespace reversi::intake {
namespace {

constexpr const char* kDamaged = "is damaged or is no zip";
constexpr std::size_t kLongestPath = 1024;
constexpr unsigned kMadeOnUnix = 3;
constexpr unsigned kEncryptedFlag = 1;
constexpr unsigned kUtf8Flag = 1 << 11;

/// An open zip, kept alive by its entries.
struct OpenZip {
  OpenZip() = default;
  OpenZip(const OpenZip&) = delete;
  OpenZip& operator=(const OpenZip&) = delete;
  ~OpenZip() { unzClose(handle); }

  unzFile handle = nullptr;
  std::string bytes;  ///< Of a zip in memory.
  std::uint64_t position = 0;
};

/// minizip's callbacks for reading OpenZip::bytes.
zlib_filefunc64_def memory_access(OpenZip& zip) {
  zlib_filefunc64_def access{};
  access.opaque = &zip;
  access.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
  access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
  access.ztell64_file = [](voidpf opaque, voidpf) -> ZPOS64_T { return static_cast<OpenZip*>(opaque)->position; };
  access.zread_file = [](voidpf opaque, voidpf, void* into, uLong size) -> uLong {
    OpenZip& self = *static_cast<OpenZip*>(opaque);
    const std::size_t count = self.bytes.copy(static_cast<char*>(into), size, self.position);
    self.position += count;
    return count;
  };
  access.zseek64_file = [](voidpf opaque, voidpf, ZPOS64_T offset, int origin) -> long {
    OpenZip& self = *static_cast<OpenZip*>(opaque);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += self.position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += self.bytes.size();
    if (offset > self.bytes.size()) return -1;
    self.position = offset;
    return 0;
  };
  return access;
}

std::string read_entry(unzFile zip, const unz64_file_pos& place, const unz_file_info64& info) {
  if ((info.flag & kEncryptedFlag) != 0) throw Unreadable("is locked with a password");
  if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
    throw Unreadable("is compressed in an unusual way; zip it again with Deflate");
  }
  if (unzGoToFilePos64(zip, &place) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) throw Unreadable("is damaged");
  // One byte more, since minizip-ng refuses to read none, and only so shows an entry that is longer than it claims.
  std::string bytes(info.uncompressed_size + 1, '\0');
  const int count = unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
  bytes.pop_back();
  // Closing checks the CRC, by which the older minizip finds such an entry.
  if (unzCloseCurrentFile(zip) != UNZ_OK || static_cast<std::size_t>(count) != bytes.size()) {
    throw Unreadable("is damaged");
  }
  return bytes;
}

/// Some Windows tools write backslashes. As unzip does, this drops a leading slash.
Entry entry_named(std::string name, const unz_file_info64& info) {
  std::replace(name.begin(), name.end(), '\\', '/');
  Entry entry;
  const bool is_link = info.version >> 8 == kMadeOnUnix && S_ISLNK(info.external_fa >> 16);
  if (name.ends_with('/')) entry.kind = Entry::Kind::kFolder;
  if (is_link || info.size_filename > kLongestPath || name.find('\0') != std::string::npos) {
    entry.kind = Entry::Kind::kUnsafe;
  }
  for (std::size_t start = 0, end = 0; start < name.size(); start = end + 1) {
    end = std::min(name.find('/', start), name.size());
    const std::string part = name.substr(start, end - start);
    if (part == "..") entry.kind = Entry::Kind::kUnsafe;
    if (!part.empty() && part != ".") entry.path += entry.path.empty() ? part : '/' + part;
  }
  return entry;
}

Entries list_zip(const std::shared_ptr<OpenZip>& zip, Limits limits) {
  unz_global_info64 whole{};
  if (zip->handle == nullptr || unzGetGlobalInfo64(zip->handle, &whole) != UNZ_OK) throw Unreadable(kDamaged);
  if (whole.number_entry > limits.entries) throw Unreadable(formatted("holds more than {} files", limits.entries));
  Entries entries;
  std::uint64_t bytes_left = limits.bytes;
  for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
    unz_file_info64 info{};
    unz64_file_pos place{};
    std::array<char, kLongestPath + 1> name{};
    if ((index == 0 ? unzGoToFirstFile(zip->handle) : unzGoToNextFile(zip->handle)) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip->handle, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
        unzGetFilePos64(zip->handle, &place) != UNZ_OK) {
      throw Unreadable(kDamaged);
    }
    if (info.uncompressed_size > bytes_left) {
      throw Unreadable(formatted("unpacks to more than {} MB", limits.bytes / kMegabyte));
    }
    bytes_left -= info.uncompressed_size;
    Entry entry = entry_named({name.data(), std::min<std::size_t>(info.size_filename, kLongestPath)}, info);
    if (entry.path.empty() || is_clutter(entry.path)) continue;
    entry.size = info.uncompressed_size;
    entry.read = [zip, place, info] { return read_entry(zip->handle, place, info); };
    entries.push_back(std::move(entry));
  }
  return entries;
}

bool add_to_zip(zipFile zip, const FileToZip& file) {
  zip_fileinfo info{};
  info.tmz_date.tm_year = 1980;
  info.tmz_date.tm_mday = 1;
  info.external_fa = static_cast<uLong>(S_IFREG | (file.executable ? 0755 : 0644)) << 16;
  return zipOpenNewFileInZip4(zip, file.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED,
                              0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix << 8,
                              kUtf8Flag) == ZIP_OK &&
         zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
         zipCloseFileInZip(zip) == ZIP_OK;
}

}  // namespace

bool has_zip_library() { return true; }

Entries list_zip_file(const std::string& path, Limits limits) {
  const auto zip = std::make_shared<OpenZip>();
  zip->handle = unzOpen64(path.c_str());
  return list_zip(zip, limits);
}

Entries list_zip_bytes(std::string bytes, Limits limits) {
  const auto zip = std::make_shared<OpenZip>();
  zip->bytes = std::move(bytes);
  zlib_filefunc64_def access = memory_access(*zip);
  zip->handle = unzOpen2_64("", &access);
  return list_zip(zip, limits);
}

std::vector<FileToZip> files_in_zip(const std::string& path) try {
  std::vector<FileToZip> names;
  for (const Entry& entry : list_zip_file(path, {10'000, 256 * kMegabyte})) names.push_back({entry.path, entry.read()});
  return names;
} catch (const Unreadable&) {
  return {};
}

std::string zip_of(std::span<const FileToZip> files) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
  if (!file) throw system_failure("create", "a temporary file");
  const std::string path = formatted("/dev/fd/{}", fileno(file.get()));
  write_zip(path, files);
  return read_file(path);
}

void write_zip(const std::string& path, std::span<const FileToZip> files) {
  zipFile zip = zipOpen64(path.c_str(), APPEND_STATUS_CREATE);
  if (zip == nullptr) throw system_failure("create", path);
  const bool written =
      std::all_of(files.begin(), files.end(), [zip](const FileToZip& file) { return add_to_zip(zip, file); });
  if (zipClose(zip, nullptr) != ZIP_OK || !written) throw system_failure("write", path);
}

}  // namespace reversi::intake
