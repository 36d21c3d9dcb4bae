#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/io/stream.h"

namespace reversi {

/// Returns the text of a small file, with UTF-16 decoded. It stops soon after `most` bytes. Throws Failure if the
/// stream fails.
[[nodiscard]] std::string decoded_text(ByteStream& stream, std::size_t most);

/// Does the same for bytes in memory, and drops a byte-order mark.
[[nodiscard]] std::string decoded(std::string_view bytes);

}  // namespace reversi
