#pragma once

#include <stdexcept>
#include <string>

#include "game/viewer/screen.h"

namespace reversi::test {

using namespace game;

/// A line for each row, with ? for what is not ASCII.
inline std::string text_of(const viewer::Screen& screen) {
  std::string text;
  for (int y = 0; y < screen.extent().height; ++y) {
    for (int x = 0; x < screen.extent().width; ++x) {
      const wchar_t glyph = screen.at({x, y}).glyph;
      text += glyph < 128 ? static_cast<char>(glyph) : '?';
    }
    text += '\n';
  }
  return text;
}

inline viewer::Point place_of(const viewer::Screen& screen, const std::string& wanted) {
  const std::string text = text_of(screen);
  const std::size_t found = text.find(wanted);
  if (found == std::string::npos) throw std::runtime_error("no '" + wanted + "' on\n" + text);
  const int line = screen.extent().width + 1;
  return {static_cast<int>(found) % line, static_cast<int>(found) / line};
}

}  // namespace reversi::test
