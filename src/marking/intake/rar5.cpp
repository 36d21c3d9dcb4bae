#include "marking/intake/rar5.h"

#include <algorithm>
#include <string_view>

namespace reversi::marking::intake {
namespace {

/// Each byte holds seven bits of the number, the lowest first. Its top bit says that another byte follows.
std::uint64_t take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 56 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes[0]);
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) break;
  }
  return number;
}

/// The extra area of a file's header is a list of records, each of which starts with its size and its type.
bool has_encryption_record(std::string_view extra) {
  constexpr std::uint64_t kEncryptionRecord = 1;
  while (!extra.empty()) {
    const std::uint64_t size = take_varint(extra);
    std::string_view record = extra.substr(0, size);
    extra.remove_prefix(record.size());
    if (take_varint(record) == kEncryptionRecord) return true;
  }
  return false;
}

}  // namespace

Rar5Summary summarise_rar5(const ReadAt& read_at) {
  constexpr std::string_view kSignature("Rar!\x1a\x07\1\0", 8);
  constexpr std::uint64_t kChecksumBytes = 4;
  constexpr std::uint64_t kFileBlock = 2;
  constexpr std::uint64_t kEncryptionBlock = 4;
  constexpr std::uint64_t kEndBlock = 5;
  if (read_at(0, kSignature.size()) != kSignature) return {};
  for (std::uint64_t offset = kSignature.size() + kChecksumBytes;;) {
    // The format allows three bytes for the size of a header.
    const std::string size_bytes = read_at(offset, 3);
    std::string_view rest = size_bytes;
    const std::uint64_t size = take_varint(rest);
    offset += size_bytes.size() - rest.size();
    const std::string header = read_at(offset, size);
    if (size == 0 || header.size() < size) return {};

    rest = header;
    const std::uint64_t type = take_varint(rest);
    const std::uint64_t flags = take_varint(rest);
    const std::uint64_t extra_size = (flags & 1U) != 0 ? take_varint(rest) : 0;
    const std::uint64_t data_size = (flags & 2U) != 0 ? take_varint(rest) : 0;
    const std::string_view extra = rest.substr(rest.size() - std::min<std::uint64_t>(extra_size, rest.size()));
    if (type == kEncryptionBlock || (type == kFileBlock && has_encryption_record(extra))) return {false, true};
    if (type == kEndBlock) return {(take_varint(rest) & 1U) == 0, false};
    offset += size + data_size + kChecksumBytes;
  }
}

}  // namespace reversi::marking::intake
