#include <array>
#include <optional>
#include <string>

#include "bulk/plain_board.h"
#include "capi/boundary.h"
#include "core/platform/c_library.h"
#include "core/printing/visible.h"
#include "core/reading/board_reader.h"
#include "core/reading/text_lines.h"

using namespace reversi;
using namespace reversi::capi;

static_assert(REVERSI_MAX_TITLE == kMaxTitleBytes);

struct reversi_reader {
  reversi_reader(std::FILE* stream, std::string_view bytes, const char* name, Strictness strictness)
      : file(stream),
        file_source(stream),
        memory_source(bytes),
        input(stream != nullptr ? ByteSource(file_source) : ByteSource(memory_source), strictness),
        boards(input.lines(), strictness),
        text(visible(name)),
        name_length(text.size()) {
    boards.name_lenient_mode("REVERSI_READ_LENIENT");
    // Reserved now, so that no diagnostic can be lost for want of memory.
    text.reserve(name_length + sizeof render_after_file_name(boards.diagnostic()));
  }

  std::FILE* file;
  StdioSource file_source;
  MemorySource memory_source;
  TextLines input;
  BoardReader boards;

  FixedText<kMaxTitleBytes> title;
  std::string text;  ///< The name, then the rest of the last diagnostic.
  std::size_t name_length;
  std::optional<reversi_diagnostic> diagnostic;
};

namespace {

constexpr std::array kStrictnesses{Strictness::kDefault, Strictness::kStrict, Strictness::kLenient};

constexpr bool is_strictness(reversi_strictness strictness) { return is_index(strictness, kStrictnesses.size()); }

reversi_status create(std::FILE* file, std::string_view bytes, const char* name, reversi_strictness strictness,
                      reversi_reader** reader) {
  return guarded([&] {
    *reader = new reversi_reader(file, bytes, name, kStrictnesses[strictness]);
    return REVERSI_OK;
  });
}

void publish_diagnostic(reversi_reader& reader) {
  const Diagnostic& found = reader.boards.diagnostic();
  reader.text.resize(reader.name_length);
  reader.text += render_after_file_name(found).view();
  reader.diagnostic = {found.line,
                       found.column,
                       static_cast<reversi_problem>(found.problem),
                       found.severity == Severity::kWarning ? 1 : 0,
                       found.message.c_str(),
                       reader.text.c_str()};
}

}  // namespace

reversi_status reversi_reader_from_file(FILE* file, const char* name, reversi_strictness strictness,
                                        reversi_reader** reader) {
  if (!REVERSI_EXPECTS(file != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(name != nullptr && reader != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS_THAT("strictness is a reversi_strictness", is_strictness(strictness), strictness))
    return REVERSI_BROKEN_CONTRACT;
  return create(file, {}, name, strictness, reader);
}

reversi_status reversi_reader_from_buffer(const void* bytes, size_t size, const char* name,
                                          reversi_strictness strictness, reversi_reader** reader) {
  if (!REVERSI_EXPECTS(bytes != nullptr || size == 0)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS(name != nullptr && reader != nullptr)) return REVERSI_BROKEN_CONTRACT;
  if (!REVERSI_EXPECTS_THAT("strictness is a reversi_strictness", is_strictness(strictness), strictness))
    return REVERSI_BROKEN_CONTRACT;
  return create(nullptr, {static_cast<const char*>(bytes), size}, name, strictness, reader);
}

void reversi_reader_destroy(reversi_reader* reader) { delete reader; }

reversi_status reversi_reader_next(reversi_reader* reader, reversi_position* position) {
  if (!REVERSI_EXPECTS(reader != nullptr && position != nullptr)) return REVERSI_BROKEN_CONTRACT;
  BoardRecord record;
  const StreamLock lock(reader->file);
  const ReadStatus status = read_quickly(reader->boards, record);

  reader->title.assign(has_board(status) ? record.title : "");
  reader->diagnostic.reset();
  if (has_diagnostic(status)) publish_diagnostic(*reader);
  if (status == ReadStatus::kEnd) return REVERSI_END_OF_INPUT;
  if (status == ReadStatus::kFailed) return REVERSI_READ_FAILED;
  if (status == ReadStatus::kMalformed) return REVERSI_MALFORMED;
  *position = to_c(record.position);
  return REVERSI_OK;
}

const char* reversi_reader_title(const reversi_reader* reader) {
  if (!REVERSI_EXPECTS(reader != nullptr)) return "";
  return reader->title.c_str();
}

const reversi_diagnostic* reversi_reader_diagnostic(const reversi_reader* reader) {
  if (!REVERSI_EXPECTS(reader != nullptr)) return nullptr;
  return reader->diagnostic ? &*reader->diagnostic : nullptr;
}
