#include "core/platform/c_library.h"

#ifdef _WIN32

#include <io.h>

namespace reversi {

StreamLock::StreamLock(std::FILE* stream) : stream_(stream) {
  if (stream_ != nullptr) _lock_file(stream_);
}

StreamLock::~StreamLock() {
  if (stream_ != nullptr) _unlock_file(stream_);
}

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

int character_width(char32_t /*code*/) { return 1; }

}  // namespace reversi

#else

#include <pthread.h>
#include <unistd.h>

#include <clocale>
#include <cwchar>

#ifdef __APPLE__
#include <xlocale.h>
#define REVERSI_UTF8_LOCALE "UTF-8"
#else
#define REVERSI_UTF8_LOCALE "C.UTF-8"
#endif

namespace reversi {
namespace {

// A static local would need the C++ runtime for its guard.
pthread_once_t utf8_locale_once = PTHREAD_ONCE_INIT;
locale_t utf8_locale = nullptr;

void load_utf8_locale() { utf8_locale = newlocale(LC_CTYPE_MASK, REVERSI_UTF8_LOCALE, nullptr); }

}  // namespace

StreamLock::StreamLock(std::FILE* stream) : stream_(stream) {
  if (stream_ != nullptr) flockfile(stream_);
}

StreamLock::~StreamLock() {
  if (stream_ != nullptr) funlockfile(stream_);
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1; }

Utf8Locale::Utf8Locale() {
  pthread_once(&utf8_locale_once, load_utf8_locale);
  previous_ = uselocale(utf8_locale);
}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(previous_)); }

int character_width(char32_t code) {
  if (code < 0x80) return 1;
  const Utf8Locale locale;
  const int width = wcwidth(static_cast<wchar_t>(code));
  return width < 0 ? 1 : width;
}

}  // namespace reversi

#endif
