#include "game/viewer/screen.h"

namespace reversi::game::viewer {

Point Screen::put(Point point, Character character) {
  if (contains(point)) characters_[index_of(point)] = character;
  return {point.x + 1, point.y};
}

Point Screen::write(Point point, std::wstring_view text, Pen pen, Action action) {
  for (const wchar_t glyph : text) point = put(point, {glyph, pen, action});
  return point;
}

Point Screen::write(Point point, std::string_view ascii, Pen pen, Action action) {
  return write(point, std::wstring(ascii.begin(), ascii.end()), pen, action);
}

}  // namespace reversi::game::viewer
