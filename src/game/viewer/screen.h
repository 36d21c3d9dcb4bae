#pragma once

// A picture of the window, as a value. It also says what a click on each character does, so what is drawn and what can
// be clicked never disagree.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace reversi::game::viewer {

struct Point {
  int x = 0;
  int y = 0;
};

struct Extent {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Extent, Extent) = default;
};

enum class Verb : std::uint8_t {
  kNothing,
  kTogglePause,
  kStep,
  kNewGame,
  kQuit,
  kChangeBlack,  ///< Adds the amount to the side's lookahead.
  kChangeWhite,
  kRewindTo,  ///< The amount is a turn.
  kRewindToShown,
  kLook,  ///< Shows the position so many turns on, or back, and leaves the game as it is.
  kScroll,
};

/// Something that the user asks for, by key or by mouse.
struct Action {
  Verb verb = Verb::kNothing;
  int amount = 0;

  friend constexpr bool operator==(Action, Action) = default;
};

enum class Colour : std::uint8_t { kDefault, kBlack, kWhite, kFelt, kDarkFelt, kLastMove, kFlipped, kAccent };
enum class Emphasis : std::uint8_t { kPlain, kBold, kFaint, kReversed };

struct Pen {
  Colour ink = Colour::kDefault;
  Colour paper = Colour::kDefault;
  Emphasis emphasis = Emphasis::kPlain;

  friend constexpr bool operator==(Pen, Pen) = default;
};

inline constexpr Pen kBoldPen{.emphasis = Emphasis::kBold};
inline constexpr Pen kFaintPen{.emphasis = Emphasis::kFaint};
inline constexpr Pen kControlPen{.ink = Colour::kAccent, .emphasis = Emphasis::kBold};

struct Character {
  wchar_t glyph = L' ';
  Pen pen;
  Action action;

  friend constexpr bool operator==(Character, Character) = default;
};

class Screen {
 public:
  explicit Screen(Extent extent = {})
      : extent_(extent), characters_(static_cast<std::size_t>(extent.width) * extent.height) {}

  [[nodiscard]] Extent extent() const { return extent_; }

  /// Beyond the edge a screen is blank.
  [[nodiscard]] Character at(Point point) const { return contains(point) ? characters_[index_of(point)] : Character{}; }

  /// Each returns the place after what it wrote, and drops what falls beyond the edge.
  Point put(Point point, Character character);
  Point write(Point point, std::wstring_view text, Pen pen = {}, Action action = {});
  Point write(Point point, std::string_view ascii, Pen pen = {}, Action action = {});

  friend bool operator==(const Screen&, const Screen&) = default;

 private:
  [[nodiscard]] bool contains(Point point) const {
    return 0 <= point.x && point.x < extent_.width && 0 <= point.y && point.y < extent_.height;
  }
  [[nodiscard]] std::size_t index_of(Point point) const { return point.y * extent_.width + point.x; }

  Extent extent_;
  std::vector<Character> characters_;
};

}  // namespace reversi::game::viewer
