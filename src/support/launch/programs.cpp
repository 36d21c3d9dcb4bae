#include "support/launch/programs.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/reading/byte_order_mark.h"
#include "support/io/files.h"

namespace reversi {

std::string search_path() {
  const char* folders = std::getenv("PATH");
  return folders != nullptr && *folders != '\0' ? folders : "/usr/bin:/bin";
}

std::string find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return name;
  const std::string folders = search_path();
  for (std::size_t start = 0, end = 0; start < folders.size(); start = end + 1) {
    end = std::min(folders.find(':', start), folders.size());
    std::string path = (end == start ? "." : folders.substr(start, end - start)) + '/' + name;
    if (access(path.c_str(), X_OK) == 0 && is_plain_file(path)) return path;
  }
  return "";
}

std::optional<std::string> flaw_of_script(const std::string& name) {
  const std::string start = first_bytes(find_program(name));
  if (!without_boms(start).starts_with("#!")) return std::nullopt;
  if (start[0] != '#') return "a byte-order mark stands before its #! line; save the script without one";
  if (start.substr(0, start.find('\n')).ends_with('\r')) {
    return "its #! line ends with CRLF; save the script with LF line ends";
  }
  return std::nullopt;
}

}  // namespace reversi
