#include "marking/gradebook/gradescope/kit.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::marking::gradebook {
namespace {

constexpr std::string_view kLibrariesOfUbuntu[] = {
    "libc.so.6",     "libm.so.6",      "libdl.so.2", "libpthread.so.0", "librt.so.1",       "libresolv.so.2",
    "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1",  "libtinfo.so.6",   "libncursesw.so.6", "ld-linux-x86-64.so.2"};

struct NewestVersion {
  std::string_view prefix;
  int last_number;
};
constexpr NewestVersion kVersionsOfUbuntu[] = {{"GLIBC_2.", 35}, {"GLIBCXX_3.4.", 30}, {"CXXABI_1.3.", 13}};

std::string_view slice_of(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
  return offset <= bytes.size() ? bytes.substr(offset, size) : "";
}

std::uint64_t little_endian(std::string_view bytes, std::uint64_t offset, std::uint64_t size) {
  const std::string_view field = slice_of(bytes, offset, size);
  std::uint64_t number = 0;
  for (std::size_t left = field.size(); left > 0; --left) {
    number = number << 8 | static_cast<unsigned char>(field[left - 1]);
  }
  return number;
}

/// The names of the libraries, versions and symbols that a 64-bit ELF program asks the loader for, each ended by a
/// zero. The offsets are those of Elf64_Ehdr and Elf64_Shdr; <elf.h> is not on every system.
std::string_view dynamic_names(std::string_view program) {
  constexpr std::uint64_t kSectionBytes = 64;
  constexpr std::uint64_t kDynamicSection = 6;
  const std::string_view sections =
      slice_of(program, little_endian(program, 40, 8), little_endian(program, 60, 2) * kSectionBytes);
  for (std::uint64_t section = 0; section < sections.size(); section += kSectionBytes) {
    if (little_endian(sections, section + 4, 4) != kDynamicSection) continue;
    const std::uint64_t names = little_endian(sections, section + 40, 4) * kSectionBytes;
    return slice_of(program, little_endian(sections, names + 24, 8), little_endian(sections, names + 32, 8));
  }
  return "";
}

bool ubuntu_lacks(std::string_view name) {
  for (const auto& [prefix, last_number] : kVersionsOfUbuntu) {
    if (!name.starts_with(prefix)) continue;
    int number = 0;
    std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
    return number > last_number;
  }
  if (name.starts_with("GLIBC_ABI_")) return true;
  return name.find(".so") != std::string_view::npos &&
         std::find(std::begin(kLibrariesOfUbuntu), std::end(kLibrariesOfUbuntu), name) == std::end(kLibrariesOfUbuntu);
}

}  // namespace

std::optional<std::string> why_unfit_for_gradescope(std::string_view program) {
  constexpr std::uint64_t kAmd64 = 62;
  if (!program.starts_with("\177ELF\2") || little_endian(program, 18, 2) != kAmd64) {
    return "it is not built for Linux on x86-64";
  }
  for (std::string_view names = dynamic_names(program); !names.empty();) {
    const std::string_view name = names.substr(0, names.find('\0'));
    if (ubuntu_lacks(name)) return formatted("it needs {}, which Ubuntu 22.04 lacks", visible(name));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return std::nullopt;
}

}  // namespace reversi::marking::gradebook
