#include "support/text/decode.h"

#include <array>

#include "core/reading/byte_order_mark.h"
#include "core/reading/text_lines.h"

namespace reversi {

std::string decoded_text(ByteStream& stream, std::size_t most) {
  TextDecoder decoder(stream);
  std::string text;
  std::array<char, 16384> block;
  for (std::ptrdiff_t count = 0; text.size() <= most && (count = decoder.read(block)) > 0;) {
    text.append(block.data(), count);
  }
  stream.throw_if_failed();
  return text;
}

std::string decoded(std::string_view bytes) {
  TextStream stream(bytes.substr(bytes.starts_with(kUtf8Bom) ? kUtf8Bom.size() : 0));
  return decoded_text(stream, std::string::npos);
}

}  // namespace reversi
