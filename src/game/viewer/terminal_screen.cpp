#include "game/viewer/terminal_screen.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>

#include "core/printing/glyph.h"
#include "support/io/failure.h"
#include "support/io/terminal.h"
#include "support/text/format.h"

// Last, because it defines macros with names such as `columns`.
#include <term.h>

namespace reversi::game::viewer {
namespace {

constexpr int kEscape = 27;
constexpr int kControlL = 12;
constexpr int kPageTurns = 10;
constexpr int kAllTurns = 10'000;

Failure refusal(const std::string& reason) { return Failure(reason + "; `reversi play` prints a game instead"); }

/// Asked before newterm, which leaks when it fails and writes to a terminal that cannot draw.
bool can_move_cursor(std::FILE* screen) {
  int error = 0;
  if (setupterm(nullptr, fileno(screen), &error) != OK) return false;
  const bool can = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return can;
}

SCREEN* open_session() {
  // Drawing on stderr lets the transcript go to a file or a pipe.
  std::FILE* const screen = is_terminal(Stream::kOut) ? stdout : stderr;
  if (!is_terminal(Stream::kIn) || isatty(fileno(screen)) != 1) throw refusal("watch needs a terminal");
  std::setlocale(LC_CTYPE, "");
  if (SCREEN* const session = can_move_cursor(screen) ? newterm(nullptr, screen, stdin) : nullptr) return session;
  const char* const type = std::getenv("TERM");
  throw refusal(formatted("TERM is {}, which is unknown or cannot move its cursor; try TERM=xterm",
                          in_quotes(type == nullptr ? "" : type).c_str()));
}

Palette start_palette() {
  if (colour_is_refused() || !has_colors() || start_color() == ERR || use_default_colors() == ERR) {
    return Palette::kNone;
  }
  // Beyond 256, colours are numbered by their red, green and blue, but the first eight keep their meaning.
  return COLORS == 256 ? Palette::kFull : Palette::kEight;
}

int colour_number(Colour colour, Palette palette) {
  const bool full = palette == Palette::kFull;
  switch (colour) {
    case Colour::kBlack: return full ? 16 : COLOR_BLACK;
    case Colour::kWhite: return full ? 231 : COLOR_WHITE;
    case Colour::kFelt: return full ? 35 : COLOR_GREEN;
    case Colour::kDarkFelt: return full ? 29 : COLOR_GREEN;
    case Colour::kLastMove: return full ? 208 : COLOR_RED;
    case Colour::kFlipped: return full ? 74 : COLOR_BLUE;
    case Colour::kAccent: return full ? 35 : COLOR_GREEN;
    case Colour::kDefault: break;
  }
  return -1;
}

void take_up(Pen pen, Palette palette) {
  constexpr std::array<attr_t, 4> kAttributes{A_NORMAL, A_BOLD, A_DIM, A_REVERSE};
  const bool is_coloured = palette != Palette::kNone && (pen.ink != Colour::kDefault || pen.paper != Colour::kDefault);
  const int pair = is_coloured ? alloc_pair(colour_number(pen.ink, palette), colour_number(pen.paper, palette)) : 0;
  attr_set(kAttributes[static_cast<int>(pen.emphasis)], static_cast<short>(std::max(pair, 0)), nullptr);
}

Action key_action(int key) {
  switch (key) {
    case 'q':
    case 'Q': return {Verb::kQuit};
    case ' ':
    case 'p': return {Verb::kTogglePause};
    case 's':
    case KEY_RIGHT: return {Verb::kStep};
    case 'n': return {Verb::kNewGame};
    case 'b': return {Verb::kChangeBlack, +1};
    case 'B': return {Verb::kChangeBlack, -1};
    case 'w': return {Verb::kChangeWhite, +1};
    case 'W': return {Verb::kChangeWhite, -1};
    case 'k':
    case KEY_LEFT:
    case KEY_UP: return {Verb::kLook, -1};
    case 'j':
    case KEY_DOWN: return {Verb::kLook, +1};
    case KEY_PPAGE: return {Verb::kLook, -kPageTurns};
    case KEY_NPAGE: return {Verb::kLook, +kPageTurns};
    case KEY_HOME: return {Verb::kLook, -kAllTurns};
    case kEscape:
    case KEY_END: return {Verb::kLook, +kAllTurns};
    case '\n':
    case KEY_ENTER: return {Verb::kRewindToShown};
    default: return {};
  }
}

Event mouse_event(const MEVENT& mouse) {
  if ((mouse.bstate & BUTTON1_PRESSED) != 0) return Click{{mouse.x, mouse.y}};
  if ((mouse.bstate & BUTTON4_PRESSED) != 0) return Action{Verb::kScroll, -1};
  if ((mouse.bstate & BUTTON5_PRESSED) != 0) return Action{Verb::kScroll, +1};
  return Action{};
}

/// Events that arrive together, such as the press and release of a tap, come as one key. ncurses 6.4 hands them over
/// newest first and 6.6 oldest first, so this puts in two of its own and sees which comes back.
bool gives_oldest_mouse_event_first() {
  for (const int x : {0, 1}) {
    MEVENT probe{0, x, 0, 0, BUTTON1_RELEASED};
    ungetmouse(&probe);
  }
  int last_x = 0;
  for (MEVENT mouse{}; getmouse(&mouse) == OK;) last_x = mouse.x;
  return last_x == 1;
}

}  // namespace

TerminalScreen::TerminalScreen() : session_(open_session()) {
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  nodelay(stdscr, true);
  if (std::getenv("ESCDELAY") == nullptr) set_escdelay(50);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  mouseinterval(0);  // Act on the press, without waiting to see whether a double click follows.
  oldest_first_ = gives_oldest_mouse_event_first();
  display_ = {{COLS, LINES}, start_palette(), std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
}

TerminalScreen::~TerminalScreen() {
  flushinp();  // The shell is not to be handed the rest of a click.
  endwin();
  delscreen(session_);
}

void TerminalScreen::show(const Screen& picture) {
  if (picture == shown_) return;
  shown_ = picture;
  for (int y = 0; y < picture.extent().height; ++y) {
    for (int x = 0; x < picture.extent().width; ++x) {
      const Character character = picture.at({x, y});
      take_up(character.pen, display_.palette);
      mvaddnwstr(y, x, &character.glyph, 1);
    }
  }
  refresh();
}

bool TerminalScreen::wait(std::chrono::milliseconds longest) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  poll(&input, 1, static_cast<int>(longest.count()));
  return (input.revents & (POLLHUP | POLLERR | POLLNVAL)) == 0;
}

std::optional<Event> TerminalScreen::next_event() {
  if (!mouse_events_.empty()) {
    Event oldest = mouse_events_.back();
    mouse_events_.pop_back();
    return oldest;
  }
  const int key = getch();
  if (key == ERR) return std::nullopt;
  for (MEVENT mouse{}; key == KEY_MOUSE && getmouse(&mouse) == OK;) mouse_events_.push_back(mouse_event(mouse));
  if (oldest_first_) std::reverse(mouse_events_.begin(), mouse_events_.end());
  if (key != KEY_RESIZE && key != kControlL) return key_action(key);
  clear();
  shown_ = Screen();
  display_.window = {COLS, LINES};
  return Resize{display_.window};
}

}  // namespace reversi::game::viewer
