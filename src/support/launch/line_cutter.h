#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace reversi {

/// Cuts a program's output into lines as it comes. Of a long line it keeps the end, since a trace that lacks a line end
/// stands before what matters.
class LineCutter {
 public:
  explicit LineCutter(std::size_t longest) : longest_(longest) {}

  template <class Hear>
  void cut(std::string_view bytes, const Hear& hear) {
    for (;;) {
      const std::size_t end = bytes.find('\n');
      line_ += bytes.substr(0, end);
      if (line_.size() > longest_) line_.erase(0, line_.size() - longest_);
      if (end == std::string_view::npos) return;
      hear(std::string_view(line_));
      line_.clear();
      bytes.remove_prefix(end + 1);
    }
  }

 private:
  std::size_t longest_;
  std::string line_;
};

}  // namespace reversi
